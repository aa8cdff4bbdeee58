package org.catwalk.engine.reach;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** Changes numbers, characters and strings at random, in ways that tend to turn conditions. */
final class ScalarChanges {
  static final int MODEST = 5_000;

  private static final int LONGEST = 300;
  private static final String LETTERS =
      "0123456789abcdefxyzABCEFXZ  .,-_/:;+=\"'\\\n\r\t()[]{}<>*?%#$&|@!~^\0\u00e9\u20ac\ud83d";
  private static final double[] ODD = {
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    -0.0,
    Double.MAX_VALUE,
    Double.MIN_VALUE,
    1e-9,
    1e18
  };

  private final SplittableRandom random;
  private final Vocabulary vocabulary;

  /** The constants of the sequence at hand, and what its calls gave. */
  List<Object> nearby = List.of();

  /** Whether huge numbers are avoided, because one has made a call hang. */
  boolean modest;

  ScalarChanges(SplittableRandom random, Vocabulary vocabulary) {
    this.random = random;
    this.vocabulary = vocabulary;
  }

  /** Another constant of the same class. */
  Object change(Object constant) {
    if (constant instanceof Boolean truth) {
      return !truth;
    } else if (constant instanceof String text) {
      String changed = text(text);
      return changed.length() > LONGEST ? changed.substring(0, LONGEST) : changed;
    } else if (constant instanceof Character letter) {
      return random.nextInt(5) == 0 ? (char) (letter + random.nextInt(-2, 3)) : letter();
    } else if (constant instanceof Byte && random.nextBoolean()) {
      return (byte) (random.nextBoolean() ? letter() : random.nextInt());
    }
    return fit(
        Numbers.isFloating(constant)
            ? floating(((Number) constant).doubleValue())
            : whole(((Number) constant).longValue(), constant instanceof Long ? 64 : 32),
        constant);
  }

  /** The constant, changed towards making two operands meet. */
  Object steer(Object constant, Gauge.Compared compared) {
    boolean swapped = random.nextInt(3) == 0;
    Object from = swapped ? compared.right() : compared.left();
    Object to = swapped ? compared.left() : compared.right();
    if (from instanceof Number first
        && to instanceof Number second
        && Nature.isJdk(from.getClass())
        && Nature.isJdk(to.getClass())) {
      return constant instanceof String text
          ? steer(text, first.longValue(), second.longValue())
          : constant instanceof Boolean ? change(constant) : steer(constant, first, second);
    } else if (constant instanceof String text && Literals.exists(to)) {
      int at =
          Literals.exists(from)
              ? text.toLowerCase(Locale.ROOT).indexOf(from.toString().toLowerCase(Locale.ROOT))
              : -1;
      return at >= 0 && at + from.toString().length() <= text.length() && random.nextInt(4) > 0
          ? text.substring(0, at) + to + text.substring(at + from.toString().length())
          : splice(text, 0, to.toString());
    }
    return to.getClass() == constant.getClass() ? to : change(constant);
  }

  private Object steer(Object constant, Number from, Number to) {
    Number own = Objects.requireNonNull(Numbers.of(new Value.Literal(constant)));
    int beside = random.nextBoolean() ? 0 : random.nextInt(-1, 2);
    if (own.doubleValue() == from.doubleValue() || random.nextInt(6) == 0) {
      return fit(
          Numbers.isFloating(to)
              ? (Number) (to.doubleValue() + beside)
              : (Number) (to.longValue() + beside),
          constant);
    }
    double gap = to.doubleValue() - from.doubleValue();
    double factor =
        (random.nextInt(3) == 0 ? -1 : 1)
            / (random.nextBoolean()
                ? 1.0
                : random.nextBoolean() ? random.nextInt(2, 11) : 1L << random.nextInt(20));
    double moved =
        random.nextInt(6) == 0
            ? own.doubleValue() * to.doubleValue() / from.doubleValue()
            : own.doubleValue() + gap * factor;
    return fit(
        Numbers.isFloating(constant)
            ? (Number) (moved + beside)
            : (Number) (Math.round(moved) + beside),
        constant);
  }

  private String steer(String text, long from, long to) {
    long wanted = to + (random.nextBoolean() ? 0 : random.nextInt(-1, 2));
    int start = random.nextInt(text.length() + 1);
    int at =
        from == (char) from
            ? Math.max(text.indexOf((char) from, start), text.lastIndexOf((char) from, start))
            : -1;
    if (at >= 0 && random.nextInt(8) > 0) {
      return text.substring(0, at)
          + (char) wanted
          + text.substring(random.nextInt(4) == 0 ? at : at + 1);
    }
    at = text.indexOf(Long.toString(from), random.nextBoolean() ? 0 : start);
    if (at >= 0 && random.nextBoolean()) {
      return text.substring(0, at) + wanted + text.substring(at + Long.toString(from).length());
    }
    long longer = random.nextBoolean() ? wanted - from : from - wanted;
    if (longer < 0 || longer > 10 * LONGEST) {
      return splice(text, (int) Math.min(text.length(), Math.abs(longer)), "");
    }
    char filler =
        text.isEmpty() || random.nextBoolean()
            ? letter()
            : text.charAt(random.nextInt(text.length()));
    return splice(text, 0, String.valueOf(filler).repeat((int) longer));
  }

  private Object fit(Number number, Object like) {
    if (modest && Math.abs(number.doubleValue()) > MODEST) {
      return like;
    }
    Object exact = Numbers.convert(number, like.getClass());
    long whole = number.longValue();
    return exact != null
        ? exact
        : like instanceof Long
            ? (Object) whole
            : like instanceof Integer
                ? (Object) (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, whole))
                : like instanceof Short
                    ? (Object) (short) whole
                    : like instanceof Byte ? (Object) (byte) whole : (Object) (char) whole;
  }

  private Number whole(long number, int bits) {
    long sign = random.nextInt(3) == 0 ? -1 : 1;
    return switch (random.nextInt(14)) {
      case 0, 1 -> number + (random.nextBoolean() ? 1 : -1);
      case 2 -> random.nextBoolean() ? -number : number + random.nextLong(-16, 17);
      case 3 -> random.nextBoolean() ? number * random.nextInt(2, 5) : number / 2;
      case 4, 5, 6 -> random.nextLong(-1, 8);
      case 7 -> random.nextLong(-8, 40);
      case 8, 9 -> known().longValue() + (random.nextBoolean() ? 0 : random.nextInt(-1, 2));
      case 10 ->
          random.nextBoolean()
              ? known().longValue()
              : random.nextLong(Math.max(1, Math.min(1 << 20, Math.abs(known().longValue()))) + 1);
      case 11 -> sign * (1L << random.nextInt(bits - 1)) + random.nextInt(-1, 2);
      case 12 ->
          random.nextBoolean() ? -1L << bits - 1 : sign * (~(-1L << bits - 1) - random.nextInt(2));
      default -> sign * (random.nextLong() >>> 65 - random.nextInt(4, bits + 1));
    };
  }

  private Number floating(double number) {
    return switch (random.nextInt(10)) {
      case 0 -> ODD[random.nextInt(ODD.length)];
      case 1 -> random.nextInt(-40, 41) / 4.0;
      case 2 -> random.nextInt(1, 100) / 100.0;
      case 3 -> number * (random.nextBoolean() ? -1 : Math.pow(10, random.nextInt(-6, 7)));
      case 4, 5 -> known().doubleValue();
      case 6 ->
          random.nextBoolean() ? number + random.nextInt(-2, 3) / 2.0 : random.nextDouble() * 10;
      default -> whole((long) number, 40).doubleValue();
    };
  }

  private Number known() {
    return near() instanceof Number number
        ? number
        : vocabulary.numbers.get(random.nextInt(vocabulary.numbers.size()));
  }

  private @Nullable Object near() {
    return nearby.isEmpty() || random.nextInt(3) == 0
        ? null
        : nearby.get(random.nextInt(nearby.size()));
  }

  private char letter() {
    return random.nextBoolean()
        ? vocabulary.letters.get(random.nextInt(vocabulary.letters.size()))
        : LETTERS.charAt(random.nextInt(LETTERS.length()));
  }

  private String text(String text) {
    int from = random.nextInt(text.length() + 1);
    int to = random.nextInt(from, text.length() + 1);
    return switch (random.nextInt(15)) {
      case 0, 1, 2 -> splice(text, 0, String.valueOf(letter()));
      case 3, 4 -> splice(text, 1, String.valueOf(letter()));
      case 5 -> splice(text, 1, "");
      case 6 -> text.substring(0, from) + text.substring(random.nextBoolean() ? to : text.length());
      case 7 ->
          splice(
              text,
              0,
              text.substring(from, to).repeat(random.nextInt(4) == 0 ? random.nextInt(20) : 1));
      case 8, 9 ->
          splice(
              text,
              random.nextInt(3),
              (random.nextInt(4) == 0 ? String.valueOf(letter()) : "") + vocabulary.text(random));
      case 10 -> vocabulary.text(random);
      case 11, 12 ->
          near() instanceof String other
              ? (random.nextInt(4) > 0 ? other : splice(text, 0, other))
              : vocabulary.text(random);
      case 13 -> splice(text, random.nextInt(3), whole(1, 64).toString());
      default ->
          random.nextBoolean()
              ? text.toUpperCase(Locale.ROOT)
              : random.nextBoolean() ? "" : text.toLowerCase(Locale.ROOT);
    };
  }

  /** Replaces some characters at a random place, most often the end. */
  private String splice(String text, int removed, String inserted) {
    int last = Math.max(0, text.length() - removed);
    int at = random.nextInt(4) == 0 ? last : random.nextInt(last + 1);
    return text.substring(0, at) + inserted + text.substring(Math.min(text.length(), at + removed));
  }
}
