package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** Words for the values of one test. */
record ValueWords(TestCase test) {
  private static final List<String> SMALL =
      List.of("Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" "));

  /** Those that need no noun, from the most remarkable. */
  static final List<String> REMARKABLE =
      List.of("Null", "NaN", "Infinite", "Max", "Min", "Negative", "Empty", "Blank", "Zero");

  /** A word of {@link #REMARKABLE}, or none. */
  String remarkable(Value given) {
    Value value = plain(given);
    Object constant = constant(value);
    if (constant instanceof Number number) {
      double size = number.doubleValue();
      boolean extreme =
          Math.abs(size) >= Integer.MAX_VALUE && Long.bitCount(number.longValue()) % 31 <= 1;
      if (!Double.isFinite(size)) {
        return Double.isNaN(size) ? "NaN" : "Infinite";
      }
      return extreme ? size > 0 ? "Max" : "Min" : size < 0 ? "Negative" : size == 0 ? "Zero" : "";
    } else if (constant instanceof String text) {
      return text.isEmpty() ? "Empty" : text.isBlank() ? "Blank" : "";
    }
    return value instanceof Value.Null ? "Null" : size(value) == 0 ? "Empty" : "";
  }

  /** An adjective that sorts values roughly, or none. */
  String rough(Value given) {
    Value value = plain(given);
    Object constant = constant(value);
    if (!remarkable(value).isEmpty()) {
      return remarkable(value);
    } else if (constant instanceof Number number) {
      return number.doubleValue() >= 1000 ? "Large" : "Positive";
    } else if (constant instanceof Boolean || isConstant(value)) {
      return exact(value);
    } else if (constant instanceof Character letter) {
      return Character.isDigit(letter)
          ? "Digit"
          : Character.isLetter(letter)
              ? "Letter"
              : Character.isWhitespace(letter) ? "Blank" : "Symbol";
    } else if (constant instanceof String text) {
      return text.matches("-?[\\d.]+")
          ? "Numeric"
          : text.length() > 30
              ? "Long"
              : text.matches("\\p{L}+")
                  ? text.equals(text.toLowerCase(Locale.ROOT)) ? "Alphabetic" : "Capitalised"
                  : text.matches("\\w+")
                      ? "Alphanumeric"
                      : text.matches("[\\w\\s]+") ? "Spaced" : "Punctuated";
    } else if (value instanceof Value.Lambda lambda) {
      return lambda.result() instanceof Value.Throw ? "Throwing" : exact(lambda.result());
    }
    return size(value) == 1 ? "SingleElement" : size(value) > 1 ? "NonEmpty" : "";
  }

  /** The value itself, as far as a few words can say it; else its rough sort. */
  String exact(Value given) {
    Value value = plain(given);
    Object constant = constant(value);
    if (constant instanceof Number number) {
      return number(number, rough(value));
    } else if (constant instanceof Boolean) {
      return Camel.upper(constant.toString());
    } else if (constant instanceof Character letter) {
      return letter(letter.charValue());
    } else if (constant instanceof String text && !text.isBlank()) {
      return text(text);
    } else if (size(value) > 0) {
      return number(size(value), "Many") + "Element";
    } else if (value instanceof Value.ClassOf type) {
      return Camel.upper(type.type().simple());
    } else if (value instanceof Value.Made made && size(value) < 0) {
      return isConstant(made) ? Camel.upper(made.maker().name()) : all(made.arguments());
    }
    return rough(value);
  }

  /** The first few, one after another. */
  String all(List<Value> values) {
    return values.stream().limit(4).map(this::exact).collect(Collectors.joining());
  }

  /** What a container holds, or else the value itself. */
  String contents(Value given) {
    Value value = plain(given);
    return size(value) <= 0
        ? exact(value)
        : value instanceof Value.ArrayOf array
            ? all(array.elements())
            : contents(value.parts().get(0));
  }

  static String number(Number number, String otherwise) {
    double size = Math.abs(number.doubleValue());
    String sign = number.doubleValue() < 0 ? "Minus" : "";
    if (size == 0.5) {
      return sign + "Half";
    } else if (size != Math.rint(size) || size >= 100_000) {
      return size < 100_000 ? sign + "Fractional" : otherwise;
    }
    return sign + (size < SMALL.size() ? SMALL.get((int) size) : String.valueOf((int) size));
  }

  private static String letter(char letter) {
    String name = Objects.requireNonNullElse(Character.getName(letter), "Symbol");
    return Camel.upper(
        name.replaceAll("LATIN |SMALL |LETTER |DIGIT |HYPHEN-| SIGN| MARK| \\(.*", ""));
  }

  private static String text(String text) {
    List<String> words = new ArrayList<>();
    Matcher piece = Pattern.compile("[A-Za-z]{1,12}|\\d{1,4}|[^A-Za-z\\d]").matcher(text);
    while (words.size() < 4 && piece.find()) {
      boolean word = piece.group().matches("[A-Za-z\\d]+");
      words.add(word ? Camel.upper(piece.group()) : letter(piece.group().charAt(0)));
    }
    return String.join("", words);
  }

  /** What the value comes to, once casts and variables are seen through. */
  Value plain(Value value) {
    if (value instanceof Value.Cast cast) {
      return plain(cast.value());
    } else if (value instanceof Value.Earlier earlier) {
      Call call = test.steps().get(earlier.call()).call();
      if (call.member().kind() == Member.Kind.VARIABLE) {
        return plain(call.passed().get(0));
      }
      return call.member().hasReceiver() ? value : new Value.Made(call.member(), call.passed());
    }
    return value;
  }

  /** A literal's constant, also where it is all that a number of the JDK is made from. */
  @Nullable
  Object constant(Value given) {
    Value value = plain(given);
    if (value instanceof Value.Made made
        && made.arguments().size() == 1
        && made.maker()
            .declarer()
            .matches("java\\.(math\\.Big\\w+|time\\.(Duration|Period)|lang\\.\\w+)")) {
      return constant(made.arguments().get(0));
    }
    return value instanceof Value.Literal literal ? literal.constant() : null;
  }

  private static boolean isConstant(Value value) {
    return value instanceof Value.Made made && made.maker().kind() == Member.Kind.CONSTANT;
  }

  /** How many elements an array or one of the JDK's containers holds; otherwise negative. */
  int size(Value value) {
    if (value instanceof Value.ArrayOf array) {
      return array.elements().size();
    } else if (value instanceof Value.Made made && made.maker().declarer().startsWith("java.")) {
      return made.maker().name().equals("empty")
          ? 0
          : made.arguments().size() == 1 ? size(plain(made.arguments().get(0))) : -1;
    }
    return -1;
  }
}
