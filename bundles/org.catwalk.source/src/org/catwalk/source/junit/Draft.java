package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A test, and what checking it has taught about how to write it.
 *
 * @param finding the fault that it shows, if any
 * @param disabled why it must not run, if it must not
 * @param omitted the positions of steps that are left out
 * @param suppressed the compiler's warnings that it would otherwise get
 */
public record Draft(
    TestCase test,
    @Nullable Finding finding,
    @Nullable String disabled,
    Set<Integer> omitted,
    Set<String> suppressed,
    Spelling spelling) {

  /** Ways to write the same calls, from the most readable to the surest. */
  public enum Spelling {
    /**
     * A list that is passed straight to a method may be one that cannot grow, and a mock infers its
     * type.
     */
    NEAT,
    /** Every value is what the run used. */
    FAITHFUL,
    /** Each asserted result also goes into a variable, which settles its type. */
    EXPLICIT
  }

  public static Draft of(TestCase test) {
    return new Draft(test, null, null, Set.of(), Set.of(), Spelling.NEAT);
  }

  public static Draft of(Suite.FindingTest test) {
    return new Draft(
        test.test(), test.finding(), test.disabled(), Set.of(), Set.of(), Spelling.FAITHFUL);
  }

  public Draft with(TestCase changed, Set<Integer> nowOmitted) {
    return new Draft(changed, finding, disabled, nowOmitted, suppressed, spelling);
  }

  public Draft disabledBecause(String reason) {
    return new Draft(test, finding, reason, omitted, suppressed, spelling);
  }

  public Draft suppressing(Set<String> warnings) {
    return new Draft(test, finding, disabled, omitted, warnings, spelling);
  }

  public Draft spelt(Spelling other) {
    return new Draft(test, finding, disabled, omitted, suppressed, other);
  }

  /** Whether it may be written in a way that only the check can vouch for. */
  public boolean takesLiberties() {
    List<Value> values = new ArrayList<>();
    test.steps().forEach(step -> Value.visit(step.call().passed(), values::add));
    return spelling == Spelling.NEAT
        && values.stream()
            .anyMatch(
                value ->
                    Idioms.isNewList(value)
                        || value instanceof Value.Stub stub && !stub.type().arguments().isEmpty());
  }
}
