package org.catwalk.engine.partition;

import java.util.List;
import org.catwalk.engine.sequence.Value;

/** Ranks arguments by how easy they are to read. Lower is simpler. */
public final class Simplicity {
  private static final double NULL = 1e9;
  private static final double ITSELF = 1e6;

  private Simplicity() {}

  public static double cost(List<Value> values) {
    double cost = 0;
    for (int i = 0; i < values.size(); i++) {
      cost += cost(values.get(i));
    }
    return cost;
  }

  public static double cost(Value value) {
    if (value instanceof Value.Literal literal) {
      return cost(literal.constant());
    } else if (value instanceof Value.Earlier earlier) {
      return earlier.call() == 0 ? ITSELF : 0.5;
    } else if (value instanceof Value.ArrayOf array) {
      return (array.elements().isEmpty() ? 2.5 : array.elements().size())
          + cost(array.elements()) / 10;
    }
    return value instanceof Value.Null
        ? NULL
        : value instanceof Value.Throw
            ? 20
            : value instanceof Value.Stub ? 1.5 : 1 + cost(value.parts());
  }

  private static double cost(Object constant) {
    if (constant instanceof Number number) {
      double size = Math.abs(number.doubleValue());
      double fraction =
          size == Math.rint(size) ? 0 : size * 100 == Math.rint(size * 100) ? 50 : 1000;
      // Beyond a hundred, a further digit matters and a further unit hardly does.
      double magnitude =
          size <= 100 ? size : Double.isFinite(size) ? 100 * Math.log10(size) - 100 : 1e5;
      return magnitude + fraction + (number.doubleValue() < 0 ? 0.5 : 0);
    } else if (constant instanceof String text) {
      return text.isEmpty() ? 1.9 : text.length() + cost(text.charAt(0)) / 2;
    } else if (constant instanceof Character letter) {
      return letter >= 'a' && letter <= 'z'
          ? (letter - 'a') / 100.0
          : letter > ' ' && letter <= '~' ? 2 : 3;
    }
    return Boolean.TRUE.equals(constant) ? 0.5 : 0;
  }
}
