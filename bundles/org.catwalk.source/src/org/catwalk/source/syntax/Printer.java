package org.catwalk.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.TagElement;
import org.eclipse.jdt.core.dom.TextElement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.TypeDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclarationExpression;

/**
 * Lays out a test class. JDT's formatter would take longer to start than the rest of the writing
 * does, and could not say which line came from which node.
 */
final class Printer {
  private static final int WIDTH = 120;
  private static final int TAB = 4;

  private final String indent;
  private final StringBuilder text = new StringBuilder();
  private final List<Optional<Object>> origins = new ArrayList<>();
  private Optional<Object> origin = Optional.empty();
  private int column;

  Printer(String indent) {
    this.indent = indent;
  }

  Listing print(CompilationUnit unit) {
    if (unit.getPackage() != null) {
      line(0, "package " + unit.getPackage().getName() + ";");
      endLine();
    }
    List<ImportDeclaration> imports = Parsing.nodes(unit.imports(), ImportDeclaration.class);
    for (int i = 0; i < imports.size(); i++) {
      boolean isStatic = imports.get(i).isStatic();
      line(0, "import " + (isStatic ? "static " : "") + imports.get(i).getName() + ";");
      if (i + 1 == imports.size() || imports.get(i + 1).isStatic() != isStatic) {
        endLine();
      }
    }
    member(0, (BodyDeclaration) unit.types().get(0));
    return new Listing(text.toString(), origins);
  }

  private void member(int depth, BodyDeclaration member) {
    Optional<Object> outer = enter(member);
    if (member.getJavadoc() != null) {
      TagElement description = (TagElement) member.getJavadoc().tags().get(0);
      comment(depth, ((TextElement) description.fragments().get(0)).getText());
    }
    String modifiers = "";
    for (ASTNode modifier : Parsing.nodes(member.modifiers(), ASTNode.class)) {
      if (modifier instanceof Expression annotation) {
        line(depth, Phrase.of(annotation));
      } else {
        modifiers += modifier + " ";
      }
    }
    if (member instanceof MethodDeclaration method && method.getBody() == null) {
      line(depth, signature(method).within(modifiers, ";"));
    } else if (member instanceof MethodDeclaration method) {
      line(depth, signature(method).within(modifiers, " {"));
      body(depth, method.getBody(), "}");
    } else if (member instanceof FieldDeclaration field) {
      String head = modifiers + Phrase.type(field.getType()) + " ";
      line(depth, Phrase.of((ASTNode) field.fragments().get(0)).within(head, ";"));
    } else {
      type(depth, modifiers, (TypeDeclaration) member);
    }
    origin = outer;
  }

  private void type(int depth, String modifiers, TypeDeclaration type) {
    String implemented = listed(" implements ", type.superInterfaceTypes(), "");
    line(
        depth,
        modifiers
            + (type.isInterface() ? "interface " : "class ")
            + type.getName()
            + implemented
            + " {");
    boolean first = true;
    for (BodyDeclaration member : Parsing.nodes(type.bodyDeclarations(), BodyDeclaration.class)) {
      if (depth == 0 || !(first || member instanceof FieldDeclaration)) {
        endLine();
      }
      first = false;
      member(depth + 1, member);
    }
    line(depth, "}");
  }

  private static Phrase signature(MethodDeclaration method) {
    String head =
        listed("<", method.typeParameters(), "> ")
            + Phrase.type(method.getReturnType2())
            + " "
            + method.getName();
    String thrown = listed(" throws ", method.thrownExceptionTypes(), "");
    return Phrase.list(head + "(", method.parameters(), Phrase.COMMA, ")" + thrown);
  }

  private static String listed(String head, List<?> types, String tail) {
    return types.isEmpty()
        ? ""
        : Parsing.nodes(types, ASTNode.class).stream()
            .map(Phrase::type)
            .collect(Collectors.joining(", ", head, tail));
  }

  private void body(int depth, Statement block, String closing) {
    List<Statement> statements = Parsing.nodes(((Block) block).statements(), Statement.class);
    for (Statement statement : statements) {
      if (statement.getProperty(Listing.PARAGRAPH) != null && statement != statements.get(0)) {
        endLine();
      }
      statement(depth + 1, statement);
    }
    line(depth, closing);
  }

  private void statement(int depth, Statement statement) {
    Optional<Object> outer = enter(statement);
    if (statement instanceof IfStatement choice) {
      line(depth, Phrase.of(choice.getExpression()).within("if (", ") {"));
      body(depth, choice.getThenStatement(), "}");
    } else if (statement instanceof ForStatement loop) {
      Phrase first =
          Phrase.of(
              (ASTNode)
                  ((VariableDeclarationExpression) loop.initializers().get(0)).fragments().get(0));
      line(
          depth,
          "for (int "
              + first
              + "; "
              + Phrase.of(loop.getExpression())
              + "; "
              + loop.updaters().get(0)
              + ") {");
      body(depth, loop.getBody(), "}");
    } else if (statement instanceof EnhancedForStatement loop) {
      String head = "for (" + Phrase.of(loop.getParameter()) + " : ";
      line(depth, Phrase.of(loop.getExpression()).within(head, ") {"));
      body(depth, loop.getBody(), "}");
    } else if (statement instanceof TryStatement attempt) {
      CatchClause clause = (CatchClause) attempt.catchClauses().get(0);
      line(depth, "try {");
      body(depth, attempt.getBody(), "} catch (" + Phrase.of(clause.getException()) + ") {");
      body(depth, clause.getBody(), "}");
    } else {
      line(depth, Phrase.of(statement));
    }
    origin = outer;
  }

  private Optional<Object> enter(ASTNode node) {
    Optional<Object> outer = origin;
    origin = Optional.ofNullable(node.getProperty(Listing.ORIGIN)).or(() -> outer);
    return outer;
  }

  private void comment(int depth, String comment) {
    int room = WIDTH - depth * TAB - "/**  */".length();
    if (comment.length() <= room) {
      line(depth, "/** " + comment + " */");
      return;
    }
    line(depth, "/**");
    Pattern.compile("\\S.{0," + room + "}(?= |$)|\\S+")
        .matcher(comment)
        .results()
        .forEach(words -> line(depth, " * " + words.group()));
    line(depth, " */");
  }

  private void line(int depth, String line) {
    line(depth, Phrase.text(line));
  }

  private void line(int depth, Phrase phrase) {
    beginLine(depth);
    write(phrase, depth + 2, 0);
    endLine();
  }

  /**
   * Fills each line with as many parts as fit.
   *
   * @param depth that of a continuation line
   * @param following how many characters must fit after the phrase
   */
  private void write(Phrase phrase, int depth, int following) {
    if (column + phrase.length() + following <= WIDTH || phrase.parts().isEmpty()) {
      append(phrase.toString());
      return;
    }
    append(phrase.head());
    boolean commas = phrase.joint().equals(Phrase.COMMA);
    int broken = 0;
    for (int i = 0; i < phrase.parts().size(); i++) {
      Phrase part = phrase.parts().get(i);
      int after = i + 1 == phrase.parts().size() ? phrase.tail().length() + following : 1;
      String operator = i == 0 || commas ? "" : phrase.joint() + " ";
      append(i > 0 && commas ? Phrase.COMMA : "");
      int needed = operator.length() + part.length() + after;
      boolean fitsBelow = depth * TAB + needed <= WIDTH;
      // A first part that must be broken anyway begins where it is, if its own head fits there.
      boolean staysFirst =
          i == 0
              && !fitsBelow
              && column + part.head().length() < WIDTH / 2
              && !part.parts().isEmpty();
      if (column + needed + (i > 0 ? 1 : 0) > WIDTH && !staysFirst && column > depth * TAB) {
        endLine();
        beginLine(depth);
        broken = 2;
      } else {
        append(i > 0 ? " " : "");
      }
      append(operator);
      write(part, depth + broken, after);
    }
    append(phrase.tail());
  }

  private void beginLine(int depth) {
    text.append(indent.repeat(depth));
    column = depth * TAB;
  }

  private void append(String more) {
    text.append(more);
    column += more.length();
  }

  private void endLine() {
    while (column > 0 && text.charAt(text.length() - 1) == ' ') {
      text.setLength(text.length() - 1);
    }
    text.append('\n');
    origins.add(origin);
    column = 0;
  }
}
