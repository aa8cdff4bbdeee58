package org.catwalk.engine.laws;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;

/** A rule of {@code equals}, {@code hashCode} or {@code compareTo}, and the calls that test it. */
enum Law {
  UNEQUAL_TO_NULL("equals(null) must be false", "!%s", "0 equals null"),
  TEXT("toString() must not return null", "%s != null", "0 toString"),
  STEADY_HASH(
      "hashCode() must stay the same while the object does",
      "%s == %s",
      "0 hashCode",
      "0 hashCode"),
  REFLEXIVE("An object must equal itself", "%s", "0 equals 0"),
  SYMMETRIC(
      "equals must be symmetric, but only the first object equals the second",
      "%s == %s",
      "0 equals 1",
      "1 equals 0"),
  SYMMETRIC_WITH_SUPERCLASS(
      "equals must be symmetric, but is not with an object of the superclass",
      "%s == %s",
      "0 equals 1",
      "1 equals 0"),
  TRANSITIVE(
      "equals must be transitive, but the first object equals the second, the second the third, and the first not the third",
      "!(%s && %s) || %s",
      "0 equals 1",
      "1 equals 2",
      "0 equals 2"),
  EQUAL_HASHES(
      "Equal objects must have equal hash codes",
      "!%s || %s == %s",
      "0 equals 1",
      "0 hashCode",
      "1 hashCode"),
  ORDER_OF_SELF("An object must compare as 0 with itself", "%s == 0", "0 compareTo 0"),
  ANTISYMMETRIC(
      "compareTo must change sign when the objects change places",
      "Integer.signum(%s) == -Integer.signum(%s)",
      "0 compareTo 1",
      "1 compareTo 0"),
  TRANSITIVE_ORDER(
      "compareTo must be transitive",
      "%1$s > 0 || %2$s > 0 || Integer.signum(%3$s) == Integer.signum(Math.min(%1$s, %2$s))",
      "0 compareTo 1",
      "1 compareTo 2",
      "0 compareTo 2");

  final String rule;

  /** Each {@code %s} stands for the result of one of the uses. */
  private final String condition;

  /** Each is a specimen's number, a method and any argument. */
  private final List<String> uses;

  Law(String rule, String condition, String... uses) {
    this.rule = rule;
    this.condition = condition;
    this.uses = List.of(uses);
  }

  /** The method that is to blame: the one called last. */
  String method() {
    return uses.get(uses.size() - 1).split(" ")[1];
  }

  /** Builds the specimens, and makes the calls whose results break the rule. */
  Sequence sequence(List<Specimen> specimens, Function<String, Member> methods) {
    Specimen.Scene scene = new Specimen.Scene(specimens);
    for (String use : uses) {
      String[] words = use.split(" ");
      List<Value> arguments =
          words.length == 2
              ? List.of()
              : List.of(
                  words[2].equals("null")
                      ? new Value.Null()
                      : scene.specimen(Integer.parseInt(words[2])));
      scene.call(Integer.parseInt(words[0]), methods.apply(words[1]), arguments);
    }
    return scene.sequence();
  }

  /** For a sequence that ends with the uses. */
  Expectation expectation(Sequence sequence) {
    int end = sequence.calls().size();
    Object[] results = IntStream.range(end - uses.size(), end).mapToObj(i -> "$" + i).toArray();
    return new Expectation.Holds(
        String.format(Locale.ROOT, condition, results), rule.replaceFirst(", but .*", ""));
  }
}
