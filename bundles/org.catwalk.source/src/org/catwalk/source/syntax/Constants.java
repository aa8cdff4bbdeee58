package org.catwalk.source.syntax;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.CharacterLiteral;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.StringLiteral;

/** Strings and primitives as a person would write them. */
record Constants(Expressions nodes, int level) {
  private static final int PIECE = 96;

  /** A constant holds 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CONSTANT = 20_000;

  private static final int LONG_RUN = 32;

  private static final List<Object> LARGEST =
      List.of(
          Integer.MAX_VALUE,
          Long.MAX_VALUE,
          Float.MAX_VALUE,
          Double.MAX_VALUE,
          Short.MAX_VALUE,
          Byte.MAX_VALUE,
          Character.MAX_VALUE);

  private static final List<Object> SMALLEST =
      List.of(
          Integer.MIN_VALUE,
          Long.MIN_VALUE,
          Float.MIN_VALUE,
          Double.MIN_VALUE,
          Short.MIN_VALUE,
          Byte.MIN_VALUE);

  Expression of(Object constant) {
    AST ast = nodes.ast;
    String literal = constant instanceof String ? "" : Literals.ascii(constant);
    if (constant instanceof String text) {
      return text(text);
    } else if (constant instanceof Boolean truth) {
      return ast.newBooleanLiteral(truth.booleanValue());
    } else if (LARGEST.contains(constant) || SMALLEST.contains(constant)) {
      return named(constant, LARGEST.contains(constant) ? "MAX_VALUE" : "MIN_VALUE");
    } else if (constant instanceof Character) {
      CharacterLiteral character = ast.newCharacterLiteral();
      character.setEscapedValue(literal);
      return character;
    } else if (!Double.isFinite(((Number) constant).doubleValue())) {
      return named(constant, literal.substring(literal.indexOf('.') + 1));
    } else if (constant instanceof Byte || constant instanceof Short) {
      return nodes.cast(
          TypeName.of(constant instanceof Byte ? byte.class : short.class),
          ast.newNumberLiteral(constant.toString()));
    }
    if (constant instanceof Double && literal.matches(".*E([7-9]|1[0-4])")) {
      literal = new BigDecimal(literal).toPlainString().replaceFirst("^-?\\d+$", "$0.0");
    }
    boolean round = literal.matches("-?\\d{2,}000L?");
    return ast.newNumberLiteral(
        round ? literal.replaceAll("(?<=\\d)(?=(\\d{3})+L?$)", "_") : literal);
  }

  private Expression named(Object constant, String field) {
    return nodes.field(nodes.qualifier(TypeName.of(constant.getClass())), field);
  }

  private Expression text(String text) {
    List<Expression> pieces = new ArrayList<>();
    int written = 0;
    for (int start = 0, end = 0; start < text.length(); start = end) {
      while (end < text.length() && text.charAt(end) == text.charAt(start)) {
        end++;
      }
      if (end - start >= LONG_RUN) {
        cut(text.substring(written, start), pieces);
        pieces.add(repeated(text.substring(start, start + 1), end - start));
        written = end;
      }
    }
    cut(text.substring(written), pieces);
    if (pieces.isEmpty()) {
      return quoted("");
    } else if (text.length() <= LONGEST_CONSTANT || pieces.size() == 1) {
      return nodes.infix(InfixExpression.Operator.PLUS, pieces);
    }
    // The compiler would add the pieces up into one constant, which a class file cannot hold.
    pieces.add(0, quoted(""));
    return nodes.call(String.class, "join", pieces.toArray(Expression[]::new));
  }

  private Expression repeated(String letter, int times) {
    Expression count = of(Integer.valueOf(times));
    return level >= 11
        ? nodes.call(quoted(letter), "repeat", count)
        : nodes.call(
            String.class,
            "join",
            quoted(""),
            nodes.call(Collections.class, "nCopies", count, quoted(letter)));
  }

  /** Into literals that each fit on a line, after a line break or a space where there is one. */
  private void cut(String text, List<Expression> pieces) {
    for (int start = 0; start < text.length(); ) {
      int end = start;
      for (int width = 0; end < text.length() && width < PIECE; end++) {
        width += Literals.ascii(text.substring(end, end + 1)).length() - 2;
      }
      if (end < text.length()) {
        String piece = text.substring(start, end);
        int gap = piece.contains("\n") ? piece.lastIndexOf('\n') : piece.lastIndexOf(' ');
        end = gap > piece.length() / 4 ? start + gap + 1 : end;
      }
      pieces.add(quoted(text.substring(start, end)));
      start = end;
    }
  }

  private Expression quoted(String text) {
    StringLiteral literal = nodes.ast.newStringLiteral();
    literal.setEscapedValue(Literals.ascii(text));
    return literal;
  }
}
