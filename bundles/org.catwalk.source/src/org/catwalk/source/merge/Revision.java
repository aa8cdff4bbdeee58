package org.catwalk.source.merge;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.engine.results.Words;
import org.catwalk.source.junit.Surroundings;
import org.catwalk.source.junit.TestClass;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What is to become of a test class's file.
 *
 * @param text what it is to hold, if it is created or updated
 * @param kept how many of its members the user wrote or edited
 * @param reason why it is left alone, if it is
 */
public record Revision(Action action, String text, int kept, String reason) {
  /** What is done to the file. */
  public enum Action {
    CREATED,
    UPDATED,
    UNCHANGED,
    DELETED,
    /** There is no file, and none is needed. */
    ABSENT,
    REFUSED
  }

  /** The existing text is null when there is no such file. */
  public static Revision of(TestClass tests, @Nullable String existing, HouseStyle style) {
    try {
      if (existing != null && !existing.replace('\ufeff', ' ').isBlank()) {
        return update(tests, existing, style);
      }
      return tests.drafts().isEmpty()
          ? new Revision(Action.ABSENT, "", 0, "")
          : new Revision(
              existing == null ? Action.CREATED : Action.UPDATED, create(tests, style), 0, "");
    } catch (LeftAloneException e) {
      return refused(Objects.requireNonNull(e.getMessage()));
    }
  }

  public static Revision refused(String reason) {
    return new Revision(Action.REFUSED, "", 0, reason);
  }

  /** Whether the file is to be written or deleted. */
  public boolean changes() {
    return action == Action.CREATED || action == Action.UPDATED || action == Action.DELETED;
  }

  /** As in "updated, 12 tests, 1 member of yours kept". */
  public String summary(TestClass tests) {
    return switch (action) {
      case REFUSED -> "not written: " + reason;
      case DELETED, ABSENT -> Words.of(action) + ", since no test is needed";
      default ->
          Words.of(action)
              + ", "
              + Words.count(tests.drafts().size(), "test")
              + (kept == 0 ? "" : ", " + Words.count(kept, "member") + " of yours kept");
    };
  }

  private static String create(TestClass tests, HouseStyle style) throws LeftAloneException {
    String text = style.orderImports(style.format(tests.write(Surroundings.NONE).text()));
    JavaFile file = JavaFile.parse(text, tests.simpleName());
    Set<String> fingerprints =
        Stream.concat(
                file.parts().stream().map(Part::fingerprint),
                file.imports().stream().map(ImportEdits::fingerprint))
            .collect(Collectors.toSet());
    String lineEnd = file.lineEnd();
    return text.stripTrailing() + lineEnd + Footer.text(fingerprints, lineEnd) + lineEnd;
  }

  private static Revision update(TestClass tests, String existing, HouseStyle style)
      throws LeftAloneException {
    JavaFile old = JavaFile.parse(existing, tests.simpleName());
    Merge merge = new Merge(old, tests, style);
    String text = merge.text();
    if (tests.drafts().isEmpty() && Tokens.of(text).equals(Tokens.of(create(tests, style)))) {
      return new Revision(Action.DELETED, "", 0, "");
    } else if (text.equals(existing)) {
      return new Revision(Action.UNCHANGED, text, merge.kept(), "");
    }
    JavaFile merged = JavaFile.parse(text, tests.simpleName());
    boolean sameImports = merged.imports().toString().equals(old.imports().toString());
    return new Revision(
        Action.UPDATED, sameImports ? text : style.orderImports(text), merge.kept(), "");
  }
}
