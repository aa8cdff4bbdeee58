package org.catwalk.source.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.junit.Draft;
import org.catwalk.source.junit.Spot;
import org.catwalk.source.junit.Uses;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;

/** Makes a test claim less, so that what is left of it holds. Each is empty if nothing is left. */
final class Repairs {
  private Repairs() {}

  /** Without what a line asserts. If the line's call fails itself, without that call. */
  static Optional<Draft> without(Draft draft, Spot.InTest spot, boolean callFails) {
    TestCase test = draft.test();
    int position = spot.step();
    if (position == test.steps().size()) {
      return Optional.of(
          asserting(
              draft.with(
                  new TestCase(test.steps(), test.focus(), test.readings(), List.of()),
                  draft.omitted())));
    } else if (position > test.focus()) {
      return Optional.of(asserting(omitting(draft, position)));
    } else if (position < 0 || callFails) {
      return Optional.empty();
    }
    Expectation expectation = test.steps().get(position).expectation();
    if (expectation instanceof Expectation.Throws thrown) {
      return thrown.message() == null
          ? Optional.empty()
          : Optional.of(expecting(draft, position, new Expectation.Throws(thrown.type(), null)));
    } else if (expectation == null || expectation instanceof Expectation.Completes) {
      return Optional.empty();
    }
    boolean object =
        expectation instanceof Expectation.Returns returns
            && !(returns.value() instanceof Value.Null)
            && !Types.isPrimitive(test.steps().get(position).call().member().typing().result());
    return Optional.of(
        asserting(expecting(draft, position, object ? new Expectation.NotNull() : null)));
  }

  /** Without every step after the call under test, from this one on. */
  static Optional<Draft> cutAt(Draft draft, int position) {
    Draft cut = draft;
    for (int later = position; later < draft.test().steps().size(); later++) {
      cut = omitting(cut, later);
    }
    return Optional.of(asserting(cut));
  }

  private static Draft omitting(Draft draft, int position) {
    TestCase test = draft.test();
    Set<Integer> omitted = new HashSet<>(draft.omitted());
    omitted.add(position);
    for (int later = position + 1; later < test.steps().size(); later++) {
      if (Uses.of(test.steps().get(later)).stream().anyMatch(omitted::contains)) {
        omitted.add(later);
      }
    }
    // The name must not promise an effect that the test no longer asserts.
    Member observer = test.steps().get(position).call().member();
    List<TestCase.Reading> readings =
        test.readings().stream().filter(reading -> !reading.observer().equals(observer)).toList();
    List<TestCase.Interactions> interactions =
        test.interactions().stream()
            .filter(received -> Uses.of(received).stream().noneMatch(omitted::contains))
            .toList();
    Draft changed =
        draft.with(new TestCase(test.steps(), test.focus(), readings, interactions), omitted);
    for (int gone : omitted) {
      changed = expecting(changed, gone, null);
    }
    return changed;
  }

  /** Every test asserts something: if nothing else, that its call ends well. */
  static Draft asserting(Draft draft) {
    TestCase test = draft.test();
    if (!test.interactions().isEmpty()
        || test.steps().stream().anyMatch(step -> step.expectation() != null)) {
      return draft;
    }
    Set<Integer> later =
        IntStream.range(test.focus() + 1, test.steps().size()).boxed().collect(Collectors.toSet());
    return expecting(draft.with(test, later), test.focus(), new Expectation.Completes());
  }

  private static Draft expecting(Draft draft, int position, @Nullable Expectation expectation) {
    TestCase test = draft.test();
    List<Step> steps = new ArrayList<>(test.steps());
    steps.set(
        position,
        new Step(steps.get(position).stubbings(), steps.get(position).call(), expectation));
    return draft.with(
        new TestCase(steps, test.focus(), test.readings(), test.interactions()), draft.omitted());
  }
}
