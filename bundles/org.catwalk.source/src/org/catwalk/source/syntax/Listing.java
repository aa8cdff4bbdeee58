package org.catwalk.source.syntax;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Statement;

/**
 * A file's text, with line feeds.
 *
 * @param origins for each line, the tag of the innermost node around it that has one
 */
public record Listing(String text, List<Optional<Object>> origins) {
  static final String ORIGIN = "org.catwalk.origin";
  static final String PARAGRAPH = "org.catwalk.paragraph";

  /** The indent is that of one level. */
  public static Listing of(CompilationUnit unit, String indent) {
    return new Printer(indent).print(unit);
  }

  /** Has the lines of a statement or member remember where they came from. */
  public static void tag(ASTNode node, Object origin) {
    node.setProperty(ORIGIN, origin);
  }

  /** Has a blank line stand before a statement. */
  public static void beginParagraph(Statement statement) {
    statement.setProperty(PARAGRAPH, Boolean.TRUE);
  }

  /** Lines count from 1. */
  public Optional<Object> origin(int line) {
    return line < 1 || line > origins.size() ? Optional.empty() : origins.get(line - 1);
  }
}
