package org.catwalk.source.junit;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;

/** Finds the positions of the steps whose results a part of a test needs. */
public final class Uses {
  /** A step's result in a condition, or a string, in which the same characters mean nothing. */
  private static final Pattern RESULT =
      Pattern.compile("(?<![\\w$])\\$(\\d+)|\"(?:\\\\.|[^\"\\\\])*\"");

  private Uses() {}

  public static BitSet of(Step step) {
    BitSet used = step.call().uses();
    for (Step.Stubbing stubbing : step.stubbings()) {
      used.set(stubbing.stub());
      add(stubbing.results(), used);
    }
    Expectation expectation = step.expectation();
    if (expectation instanceof Expectation.Holds holds) {
      spell(
          holds,
          position -> {
            used.set(position);
            return "";
          });
    } else if (expectation instanceof Expectation.Returns returns) {
      add(List.of(returns.value()), used);
    } else if (expectation instanceof Expectation.Differs differs) {
      add(List.of(differs.value()), used);
    } else if (expectation instanceof Expectation.Same same) {
      add(List.of(same.value()), used);
    }
    return used;
  }

  public static BitSet of(TestCase.Interactions interactions) {
    BitSet used = new BitSet();
    used.set(interactions.stub());
    interactions.calls().forEach(call -> add(call.arguments(), used));
    return used;
  }

  /** The condition, with a name in the place of each result. */
  static String spell(Expectation.Holds holds, IntFunction<String> name) {
    return RESULT
        .matcher(holds.condition())
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? found.group()
                        : name.apply(Integer.parseInt(found.group(1)))));
  }

  private static void add(List<Value> values, BitSet used) {
    Value.visit(
        values,
        value -> {
          if (value instanceof Value.Earlier earlier) {
            used.set(earlier.call());
          }
        });
  }
}
