package org.catwalk.source.naming;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;

/** Words for the values of one test. */
record ValueWords(TestCase test) {
  private static final int LARGE = 1000;
  private static final List<String> SMALL =
      List.of("Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" "));

  /** Adjectives that make a value worth a mention, from the most remarkable. */
  static final List<String> REMARKABLE =
      List.of("Null", "NaN", "Infinite", "Max", "Min", "Negative", "Empty", "Blank", "Zero");

  /** A word of {@link #REMARKABLE}, or none. */
  String remarkable(Value given) {
    Value value = plain(given);
    Object constant = constant(value);
    if (constant instanceof Number number) {
      double size = number.doubleValue();
      if (!Double.isFinite(size)) {
        return Double.isNaN(size) ? "NaN" : "Infinite";
      } else if (List.of(
              Integer.MAX_VALUE,
              Long.MAX_VALUE,
              Double.MAX_VALUE,
              Integer.MIN_VALUE,
              Long.MIN_VALUE)
          .contains(number)) {
        return size > 0 ? "Max" : "Min";
      }
      return size < 0 ? "Negative" : size == 0 ? "Zero" : "";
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
      return number.doubleValue() >= LARGE ? "Large" : "Positive";
    } else if (constant instanceof Character letter) {
      return TextWords.of(letter.charValue());
    } else if (constant instanceof String text) {
      return TextWords.sort(text);
    } else if (constant != null) {
      return Camel.upper(constant.toString());
    } else if (value instanceof Value.Lambda lambda) {
      return lambda.result() instanceof Value.Throw ? "Throwing" : rough(lambda.result());
    } else if (value instanceof Value.ClassOf type) {
      return Camel.upper(type.type().simple());
    } else if (size(value) > 0) {
      return size(value) == 1 ? "SingleElement" : "MultiElement";
    }
    return value instanceof Value.Made made ? rough(made) : "";
  }

  /** An object is what its name, or the most remarkable of its makings, says. */
  private String rough(Value.Made made) {
    if (made.maker().kind() == Member.Kind.CONSTANT) {
      return Camel.upper(made.maker().name());
    } else if (made.arguments().isEmpty()) {
      return made.maker().kind() == Member.Kind.CONSTRUCTOR ? "Default" : "";
    }
    List<String> parts = made.arguments().stream().map(this::rough).distinct().toList();
    return parts.size() == 1 && !parts.get(0).matches("True|False|Default")
        ? parts.get(0)
        : Stream.of("NaN", "Infinite", "Max", "Min", "Negative", "Large")
            .filter(parts::contains)
            .findFirst()
            .orElse("");
  }

  /** The value in words, where it has some; else none. */
  String exact(Value given) {
    Value value = plain(given);
    Object constant = constant(value);
    if (constant instanceof Number number) {
      return number(number);
    } else if (constant instanceof String text) {
      return text.isBlank() ? "" : TextWords.feature(text);
    } else if (size(value) > 1) {
      return count(size(value), "Element");
    }
    return value instanceof Value.Made made && made.arguments().size() == 1 && size(made) < 0
        ? exact(made.arguments().get(0))
        : "";
  }

  /** The text that a value is, or is made from. */
  Optional<String> text(Value given) {
    Value value = plain(given);
    if (value instanceof Value.Made made && made.arguments().size() == 1) {
      return text(made.arguments().get(0));
    }
    return constant(value) instanceof String text ? Optional.of(text) : Optional.empty();
  }

  /** Empty unless it is a small one. */
  static String number(Number number) {
    double size = Math.abs(number.doubleValue());
    String sign = number.doubleValue() < 0 ? "Minus" : "";
    if (size == 0.5) {
      return sign + "Half";
    }
    return size == Math.rint(size) && size < SMALL.size() ? sign + SMALL.get((int) size) : "";
  }

  /** As in ThreeElement and ManyElement. */
  static String count(int count, String noun) {
    return (count < SMALL.size() ? SMALL.get(count) : "Many") + noun;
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

  /** What the value is, which may be narrower than the parameter that takes it. */
  TypeName type(Value given, TypeName declared) {
    Value value = plain(given);
    if (!Types.is(declared, Object.class)) {
      return declared;
    } else if (value instanceof Value.Literal literal) {
      return TypeName.of(literal.constant().getClass());
    } else if (value instanceof Value.ArrayOf array) {
      return Types.arrayOf(array.component());
    }
    return value instanceof Value.Made made ? made.maker().typing().result() : declared;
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
