package org.catwalk.source.merge;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.catwalk.source.junit.Surroundings;
import org.catwalk.source.syntax.Parsing;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Comment;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ImportDeclaration;

/** A test class's file, taken apart. */
record JavaFile(String text, CompilationUnit unit, AbstractTypeDeclaration type, List<Part> parts) {
  static JavaFile parse(String text, String className) throws LeftAloneException {
    CompilationUnit unit = (CompilationUnit) Parsing.parser(text, false).createAST(null);
    for (IProblem problem : unit.getProblems()) {
      if (problem.isError()) {
        throw new LeftAloneException(
            "it has a syntax error in line "
                + problem.getSourceLineNumber()
                + ". Fix that, and generate again");
      }
    }
    for (AbstractTypeDeclaration type :
        Parsing.nodes(unit.types(), AbstractTypeDeclaration.class)) {
      if (type.getName().getIdentifier().equals(className)) {
        List<Part> parts =
            Parsing.nodes(type.bodyDeclarations(), BodyDeclaration.class).stream()
                .map(member -> Part.of(member, unit, text))
                .toList();
        return new JavaFile(text, unit, type, parts);
      }
    }
    throw new LeftAloneException(
        "it holds no class " + className + ". Move it away, and generate again");
  }

  Footer footer() throws LeftAloneException {
    return Parsing.nodes(unit.getCommentList(), Comment.class).stream()
        .flatMap(comment -> Footer.read(comment, text).stream())
        .findFirst()
        .orElseThrow(
            () ->
                new LeftAloneException(
                    "it lacks the closing comment by which CatWalk knows its own tests. Rename the class, and generate again"));
  }

  List<ImportDeclaration> imports() {
    return Parsing.nodes(unit.imports(), ImportDeclaration.class);
  }

  /** The words of all but the imports and the class's members. */
  Set<String> frameWords() {
    List<ImportDeclaration> imports = imports();
    Edits frame = new Edits(text);
    imports.forEach(line -> frame.replace(line.getStartPosition(), end(line), ""));
    parts.forEach(part -> frame.replace(part.start(), part.end(), ""));
    return Tokens.of(frame.result()).words();
  }

  String lineEnd() {
    Matcher end = Pattern.compile("\r\n?|\n").matcher(text);
    return end.find() ? end.group() : "\n";
  }

  /** That of the class's members. */
  String indent() {
    String indent = parts.isEmpty() ? "" : indentOf(parts.get(0));
    return indent.isEmpty() ? Surroundings.NONE.indent() : indent;
  }

  private String indentOf(Part part) {
    int start = part.start();
    while (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t') {
      start--;
    }
    return Character.isWhitespace(text.charAt(start - 1))
        ? text.substring(start, part.start())
        : "";
  }

  String source(Part part) {
    return indentOf(part) + text.substring(part.start(), part.end());
  }

  /** Where a member that comes before all others goes. */
  int top() {
    return beforeSpace(parts.isEmpty() ? end(type) - 1 : parts.get(0).start());
  }

  /** Where the white space before a position begins. */
  int beforeSpace(int position) {
    int start = position;
    while (start > 0 && Character.isWhitespace(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  static int end(ASTNode node) {
    return node.getStartPosition() + node.getLength();
  }
}
