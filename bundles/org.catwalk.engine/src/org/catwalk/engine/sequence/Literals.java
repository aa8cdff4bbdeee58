package org.catwalk.engine.sequence;

/** Spells constants as Java literals, each on one line. */
public final class Literals {
  private Literals() {}

  /** Whether the value is a string or a boxed primitive. */
  public static boolean exists(Object value) {
    return value instanceof Integer
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Long
        || value instanceof Double
        || value instanceof Character
        || value instanceof Float
        || value instanceof Byte
        || value instanceof Short;
  }

  /** The literal for a string or a boxed primitive. */
  public static String of(Object constant) {
    if (constant instanceof String text) {
      return '"' + escape(text, '"') + '"';
    } else if (constant instanceof Character letter) {
      return "'" + escape(letter.toString(), '\'') + "'";
    } else if (constant instanceof Long) {
      return constant + "L";
    } else if (constant instanceof Byte) {
      return "(byte) " + constant;
    } else if (constant instanceof Short) {
      return "(short) " + constant;
    } else if (constant instanceof Float number) {
      return Float.isFinite(number) ? number + "f" : "Float." + nonFinite(number.doubleValue());
    } else if (constant instanceof Double number && !Double.isFinite(number)) {
      return "Double." + nonFinite(number);
    }
    return constant.toString();
  }

  /** The same literal in ASCII, which reads the same whatever encoding a compiler assumes. */
  public static String ascii(Object constant) {
    StringBuilder ascii = new StringBuilder();
    for (char unit : of(constant).toCharArray()) {
      if (unit < 0x80) {
        ascii.append(unit);
      } else {
        escapeUnit(unit, ascii);
      }
    }
    return ascii.toString();
  }

  private static void escapeUnit(char unit, StringBuilder text) {
    text.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
  }

  /** The text with line breaks, controls and lone surrogates made visible. */
  public static String oneLine(String text) {
    return escape(text, '\0');
  }

  private static String nonFinite(double number) {
    return Double.isNaN(number) ? "NaN" : number > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
  }

  private static String escape(String text, char quote) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      i += Character.charCount(point);
      int named = "\b\t\n\f\r".indexOf(point);
      if (named >= 0) {
        escaped.append('\\').append("btnfr".charAt(named));
      } else if (quote != 0 && (point == quote || point == '\\')) {
        escaped.append('\\').append((char) point);
      } else if (isVisible(point)) {
        escaped.appendCodePoint(point);
      } else {
        for (char unit : Character.toChars(point)) {
          escapeUnit(unit, escaped);
        }
      }
    }
    return escaped.toString();
  }

  private static boolean isVisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.PRIVATE_USE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
