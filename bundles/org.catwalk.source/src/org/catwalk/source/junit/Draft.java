package org.catwalk.source.junit;

import java.util.Set;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A test, and what checking it has taught about how to write it.
 *
 * @param finding the fault that it shows, if any
 * @param disabled why it must not run, if it must not
 * @param omitted the positions of steps that are left out
 * @param suppressed the compiler's warnings that it would otherwise get
 * @param explicit whether each asserted result goes into a variable, which settles its type
 */
public record Draft(
    TestCase test,
    @Nullable Finding finding,
    @Nullable String disabled,
    Set<Integer> omitted,
    Set<String> suppressed,
    boolean explicit) {

  public static Draft of(TestCase test) {
    return new Draft(test, null, null, Set.of(), Set.of(), false);
  }

  public static Draft of(Suite.FindingTest test) {
    return new Draft(test.test(), test.finding(), test.disabled(), Set.of(), Set.of(), false);
  }

  public Draft with(TestCase changed, Set<Integer> nowOmitted) {
    return new Draft(changed, finding, disabled, nowOmitted, suppressed, explicit);
  }

  public Draft disabledBecause(String reason) {
    return new Draft(test, finding, reason, omitted, suppressed, explicit);
  }

  public Draft suppressing(Set<String> warnings) {
    return new Draft(test, finding, disabled, omitted, warnings, explicit);
  }

  public Draft madeExplicit() {
    return new Draft(test, finding, disabled, omitted, suppressed, true);
  }
}
