package org.catwalk.engine.reach;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.sequence.Value;

/** Tries ever plainer forms of one value. The last that was accepted is the one that holds. */
final class Plainer {
  private Plainer() {}

  static Value simplify(Value value, Predicate<Value> accepts) {
    if (value instanceof Value.Literal literal) {
      return new Value.Literal(
          constant(literal.constant(), constant -> accepts.test(new Value.Literal(constant))));
    } else if (value instanceof Value.Counter counter) {
      Object first =
          counter.first() instanceof String
              ? "a"
              : Objects.requireNonNull(Numbers.convert(0, counter.first().getClass()));
      return accepts.test(new Value.Counter(first)) ? new Value.Counter(first) : value;
    } else if (value instanceof Value.Repeat repeat) {
      return new Value.Repeat(
          (int) bisect(1, repeat.times(), times -> accepts.test(new Value.Repeat((int) times))));
    }
    if (value instanceof Value.Made made
        && made.maker().hasReceiver()
        && !(made.arguments().get(made.arguments().size() - 1) instanceof Value.Stub)
        && (made.adjusts() || made.maker().owner().equals(made.maker().typing().result()))
        && accepts.test(made.arguments().get(0))) {
      return simplify(made.arguments().get(0), accepts);
    }

    Value best = value;
    if (value instanceof Value.ArrayOf) {
      best = value.with(fewer(value.parts(), parts -> accepts.test(value.with(parts))));
    }
    for (int i = 0; i < best.parts().size(); i++) {
      Value whole = best;
      int index = i;
      Function<Value, Value> rebuilt =
          part -> whole.with(InputSpace.with(whole.parts(), index, part));
      best =
          rebuilt.apply(simplify(whole.parts().get(i), part -> accepts.test(rebuilt.apply(part))));
    }
    return best;
  }

  private static Object constant(Object constant, Predicate<Object> accepts) {
    if (constant instanceof String text) {
      return text(text, accepts::test);
    } else if (constant instanceof Character letter) {
      return letter == 'a' || letter == 'b'
          ? constant
          : Stream.<Object>of('a', 'b', '1', ' ', '-').filter(accepts).findFirst().orElse(constant);
    }
    if (!(constant instanceof Number number)) {
      return constant;
    }
    Predicate<Number> fits =
        other -> {
          Object converted = Numbers.convert(other, constant.getClass());
          return converted != null && accepts.test(converted);
        };
    double value = number.doubleValue();
    // Small numbers that differ tell more than a row of zeros would.
    if (value == Math.rint(value) && Math.abs(value) <= 9 && Double.compare(value, -0.0) != 0) {
      return value < 1
          ? settle(Stream.<Number>of(2, 1, value < 0 ? -1 : 0).filter(fits), constant)
          : constant;
    }
    Object simple =
        settle(
            Stream.<Number>of(1, 2, 3, 0, -1, 4, 5, -2, 0.5, 1.5, 10, 100, 1000)
                .filter(
                    other ->
                        !(Math.abs(other.doubleValue()) >= Math.abs(value))
                            || value != Math.rint(value))
                .filter(fits),
            constant);
    if (simple != constant
        || !Double.isFinite(value)
        || Math.abs(value) >= 0x1p62
        || value == Integer.MAX_VALUE
        || value == Integer.MIN_VALUE) {
      return simple;
    } else if (value != Math.rint(value)) {
      return settle(
          IntStream.rangeClosed(1, 6)
              .<Number>mapToObj(
                  digits -> new BigDecimal(value).round(new MathContext(digits)).doubleValue())
              .filter(fits),
          constant);
    }
    long sign = value < 0 ? -1 : 1;
    long least = bisect(0, Math.abs(number.longValue()), size -> fits.test(sign * size));
    return Objects.requireNonNull(Numbers.convert(sign * least, constant.getClass()));
  }

  private static Object settle(Stream<Number> accepted, Object constant) {
    return accepted
        .findFirst()
        .map(number -> Objects.requireNonNull(Numbers.convert(number, constant.getClass())))
        .orElse(constant);
  }

  /** The least that is accepted, above one that is not, if acceptance has one edge. */
  static long bisect(long refused, long accepted, LongPredicate accepts) {
    long low = refused;
    long high = accepted;
    if (high - low > 1 && !accepts.test(high - 1)) {
      return high;
    }
    for (high = Math.max(low + 1, high - 1); high - low > 1; ) {
      long middle = low + (high - low) / 2;
      if (accepts.test(middle)) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  private static String text(String text, Predicate<String> accepts) {
    if (text.isEmpty()) {
      return accepts.test("a") ? "a" : text;
    } else if (text.matches("[a-z]|failed")) {
      return text;
    }
    // Texts that differed should still differ, so that a mixed-up order shows.
    for (String plain :
        List.of(Character.toString('a' + Math.floorMod(text.hashCode(), 5)), "a", "ab", "abc")) {
      if (plain.length() <= text.length() && accepts.test(plain)) {
        return plain;
      }
    }
    List<String> letters =
        fewer(
            List.of(text.split("")),
            some -> !some.isEmpty() && accepts.test(String.join("", some)));
    char[] best = String.join("", letters).toCharArray();
    for (int i = 0; i < best.length; i++) {
      char original = best[i];
      boolean plain = original >= 'a' && original <= 'z' || original >= '0' && original <= '9';
      for (int option = 0; !plain && option < 3 && best[i] == original; option++) {
        best[i] =
            option == 0
                ? (char) ('a' + i % 26)
                : option == 1 ? '1' : original > '~' || original < ' ' ? '-' : original;
        best[i] = best[i] != original && accepts.test(new String(best)) ? best[i] : original;
      }
    }
    return new String(best);
  }

  /** One element is easier to follow than none. */
  private static <T> List<T> fewer(List<T> all, Predicate<List<T>> accepts) {
    List<T> best = all;
    for (int size = Integer.highestOneBit(all.size()); size > 0; size /= 2) {
      for (int from = best.size() - size; from >= 0; from -= size) {
        List<T> rest = new ArrayList<>(best);
        rest.subList(from, from + size).clear();
        best = !rest.isEmpty() && accepts.test(List.copyOf(rest)) ? List.copyOf(rest) : best;
      }
    }
    return best;
  }
}
