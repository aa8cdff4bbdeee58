package org.catwalk.engine.inputs;

import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Treats the numeric types, characters and lengths alike. */
public final class Numbers {
  private Numbers() {}

  public static boolean isFloating(Object constant) {
    return constant instanceof Double || constant instanceof Float;
  }

  /** The number or character that a value is the literal of, if any. */
  public static @Nullable Number of(Value value) {
    if (value instanceof Value.Literal literal) {
      if (literal.constant() instanceof Character letter) {
        return Integer.valueOf(letter.charValue());
      }
      return literal.constant() instanceof Number number ? number : null;
    }
    return null;
  }

  /** That number, or the one from which the value alone is made, as a BigDecimal may be. */
  public static @Nullable Number carried(Value value) {
    return of(
        value instanceof Value.Made && value.parts().size() == 1 ? value.parts().get(0) : value);
  }

  /** The number in a box of the given class; null when it does not fit. */
  public static @Nullable Object convert(Number number, Class<?> box) {
    if (box == Double.class) {
      return number.doubleValue();
    } else if (box == Float.class) {
      return number.floatValue();
    }
    long whole = number.longValue();
    if (isFloating(number) && whole != number.doubleValue()) {
      return null;
    } else if (box == Integer.class && whole == (int) whole) {
      return (int) whole;
    } else if (box == Short.class && whole == (short) whole) {
      return (short) whole;
    } else if (box == Byte.class && whole == (byte) whole) {
      return (byte) whole;
    } else if (box == Character.class && whole == (char) whole) {
      return (char) whole;
    }
    return box == Long.class ? Long.valueOf(whole) : null;
  }

  /** The alphabet, as far as needed and over again. */
  public static String letters(int length) {
    return "abcdefghijklmnopqrstuvwxyz".repeat(length / 26 + 1).substring(0, length);
  }
}
