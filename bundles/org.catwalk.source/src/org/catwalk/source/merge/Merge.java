package org.catwalk.source.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.catwalk.source.junit.Surroundings;
import org.catwalk.source.junit.TestClass;
import org.eclipse.jdt.core.dom.ImportDeclaration;

/** Refreshes what CatWalk wrote in a file and nobody has touched since. All else stays as it is. */
final class Merge {
  private final JavaFile old;
  private final Footer footer;
  private final TestClass tests;
  private final HouseStyle style;

  /** The members that the user wrote or edited. */
  private final List<Part> users = new ArrayList<>();

  /** Those, and the untouched members that they need. */
  private final List<Part> fixed = new ArrayList<>();

  /** The fingerprints of what the user has edited or deleted, by the half that ignores names. */
  private final Map<String, String> dismissed = new HashMap<>();

  /** The imports that CatWalk wrote, and only the members to be refreshed use. */
  private final List<ImportDeclaration> idle = new ArrayList<>();

  Merge(JavaFile old, TestClass tests, HouseStyle style) throws LeftAloneException {
    this.old = old;
    this.tests = tests;
    this.style = style;
    footer = old.footer();
    Set<String> missing = new HashSet<>(footer.fingerprints());
    for (Part part : old.parts()) {
      if (!missing.remove(part.fingerprint())) {
        users.add(part);
      }
    }
    missing.forEach(fingerprint -> dismissed.put(Part.body(fingerprint), fingerprint));
    Set<String> used = old.frameWords();
    users.forEach(part -> used.addAll(part.words()));
    fixed.addAll(users);
    for (Part part : old.parts()) {
      boolean prepares =
          part.name().startsWith(TestClass.SET_UP) && !users.isEmpty() && tests.drafts().isEmpty();
      if (!users.contains(part) && (prepares || used.contains(part.name()))) {
        fixed.add(part);
        used.addAll(part.words());
      }
    }
    for (ImportDeclaration line : old.imports()) {
      if (footer.fingerprints().contains(ImportEdits.fingerprint(line))
          && !used.contains(ImportEdits.simpleName(line))) {
        idle.add(line);
      }
    }
  }

  /** How many members the user wrote or edited. */
  int kept() {
    return users.size();
  }

  String text() throws LeftAloneException {
    JavaFile fresh = fresh();
    Set<String> fingerprints = new HashSet<>();
    List<Part> wanted = new ArrayList<>();
    Set<String> used = new HashSet<>();
    // Helpers follow the tests, so by then it is known which of them are needed. Fields lead.
    for (Part part :
        fresh.parts().stream().sorted(Comparator.comparing(part -> !part.runs())).toList()) {
      if (isDismissed(part)) {
        fingerprints.add(Objects.requireNonNull(dismissed.get(Part.body(part.fingerprint()))));
      } else if (part.runs() || used.contains(part.name())) {
        wanted.add(part);
        fingerprints.add(part.fingerprint());
        used.addAll(part.words());
      }
    }
    wanted.sort(Comparator.comparingInt(Part::start));
    fixed.stream()
        .filter(part -> !users.contains(part))
        .forEach(part -> fingerprints.add(part.fingerprint()));
    Edits edits = new Edits(old.text());
    replaceMembers(fresh, wanted, edits);
    List<ImportDeclaration> needed =
        fresh.imports().stream()
            .filter(line -> used.contains(ImportEdits.simpleName(line)))
            .toList();
    needed.forEach(line -> fingerprints.add(ImportEdits.fingerprint(line)));
    new ImportEdits(old, edits).apply(idle, needed);
    if (!fingerprints.equals(footer.fingerprints())) {
      edits.replace(footer.start(), footer.end(), Footer.text(fingerprints, old.lineEnd()));
    }
    return edits.result();
  }

  private void replaceMembers(JavaFile fresh, List<Part> wanted, Edits edits) {
    List<Part> leaving = new ArrayList<>(old.parts());
    int after = old.top();
    for (Part part : wanted) {
      Optional<Part> same =
          leaving.stream()
              .filter(other -> other.fingerprint().equals(part.fingerprint()))
              .findFirst();
      if (same.isPresent()) {
        leaving.remove(same.get());
        after = same.get().end();
      } else {
        edits.insert(after, ("\n\n" + fresh.source(part)).replaceAll("\r\n?|\n", old.lineEnd()));
      }
    }
    for (Part part : leaving) {
      if (!fixed.contains(part)) {
        edits.replace(old.beforeSpace(part.start()), part.end(), "");
      }
    }
  }

  /** The class as it would be written now, with no name that the user's members need. */
  private JavaFile fresh() throws LeftAloneException {
    Map<String, String> meanings = new HashMap<>();
    for (ImportDeclaration line : old.imports()) {
      if (!line.isOnDemand() && !idle.contains(line)) {
        meanings.put(ImportEdits.simpleName(line), line.getName().getFullyQualifiedName());
      }
    }
    Set<String> names = fixed.stream().map(Part::name).collect(Collectors.toSet());
    Set<String> reserved = new HashSet<>();
    while (true) {
      String text = tests.write(new Surroundings(reserved, meanings, old.indent())).text();
      JavaFile fresh = JavaFile.parse(style.format(text), tests.simpleName());
      List<String> clashes =
          fresh.parts().stream()
              .filter(part -> names.contains(part.name()) && !isDismissed(part))
              .filter(
                  part ->
                      fixed.stream()
                          .noneMatch(other -> other.fingerprint().equals(part.fingerprint())))
              .map(Part::name)
              .toList();
      if (!reserved.addAll(clashes)) {
        return fresh;
      }
    }
  }

  /** A test that the user has deleted stays away. A helper is needed, unless theirs is there. */
  private boolean isDismissed(Part fresh) {
    return dismissed.containsKey(Part.body(fresh.fingerprint()))
        && (fresh.runs() || users.stream().anyMatch(part -> part.name().equals(fresh.name())));
  }
}
