package org.catwalk.source.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ImportDeclaration;

/** Brings a file's imports into line with its new members, and leaves the user's alone. */
record ImportEdits(JavaFile file, Edits edits) {
  /**
   * @param idle those that CatWalk wrote, and only the members about to be refreshed use
   * @param needed the imports of the members that take their place
   */
  void apply(List<ImportDeclaration> idle, List<ImportDeclaration> needed) {
    Set<String> wanted = needed.stream().map(ImportEdits::line).collect(Collectors.toSet());
    List<ImportDeclaration> staying = new ArrayList<>();
    for (ImportDeclaration old : file.imports()) {
      if (!idle.contains(old) || wanted.contains(line(old))) {
        staying.add(old);
      } else {
        int end = JavaFile.end(old);
        boolean wholeLine = file.text().startsWith(file.lineEnd(), end);
        edits.replace(old.getStartPosition(), wholeLine ? end + file.lineEnd().length() : end, "");
      }
    }
    for (ImportDeclaration fresh : needed) {
      if (staying.stream().noneMatch(old -> covers(old, fresh))) {
        add(fresh);
      }
    }
  }

  private void add(ImportDeclaration fresh) {
    List<ImportDeclaration> all = file.imports();
    List<ImportDeclaration> alike =
        all.stream().filter(old -> old.isStatic() == fresh.isStatic()).toList();
    String line = line(fresh) + file.lineEnd();
    for (ImportDeclaration old : alike) {
      if (line(old).compareTo(line) > 0) {
        edits.insert(old.getStartPosition(), line);
        return;
      }
    }
    if (all.isEmpty()) {
      edits.insert(
          file.unit().getExtendedStartPosition((ASTNode) file.unit().types().get(0)), line);
    } else if (alike.isEmpty()) {
      edits.insert(all.get(0).getStartPosition(), line);
    } else {
      ImportDeclaration last = alike.get(alike.size() - 1);
      int end = JavaFile.end(last);
      boolean wholeLine = file.text().startsWith(file.lineEnd(), end);
      edits.insert(wholeLine ? end + file.lineEnd().length() : last.getStartPosition(), line);
    }
  }

  private static boolean covers(ImportDeclaration old, ImportDeclaration fresh) {
    String covered = old.getName() + (old.isOnDemand() ? "." + simpleName(fresh) : "");
    return old.isStatic() == fresh.isStatic() && covered.equals(fresh.getName().toString());
  }

  static String fingerprint(ImportDeclaration line) {
    Tokens tokens = Tokens.of(line(line));
    return tokens.without("import").hash() + tokens.hash();
  }

  static String simpleName(ImportDeclaration line) {
    String name = line.getName().getFullyQualifiedName();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static String line(ImportDeclaration line) {
    return "import "
        + (line.isStatic() ? "static " : "")
        + line.getName()
        + (line.isOnDemand() ? ".*;" : ";");
  }
}
