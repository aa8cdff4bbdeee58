package org.catwalk.engine.testcase;

import java.util.List;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One test. A step's position is the number by which later steps name its result.
 *
 * @param focus the position of the call under test. Those before it set the scene, and those after
 *     it observe its effect.
 * @param readings what the observers of the focus's receiver said around it, for naming the test
 * @param interactions what is asserted at the end about the calls that stubs received
 */
public record TestCase(
    List<Step> steps, int focus, List<Reading> readings, List<Interactions> interactions) {

  /**
   * An observer without parameters, and what it gave.
   *
   * @param after null when it threw after the focus, or gave nothing that has a value
   */
  public record Reading(Member observer, Value before, @Nullable Value after) {}

  /**
   * Every call that a stub received in the whole test, in order.
   *
   * @param stub the position of the variable that holds it
   */
  public record Interactions(int stub, List<Invocation> calls) {}

  /** A call on a stub. Each argument must equal its value, unless that is {@link Value.Any}. */
  public record Invocation(Member method, List<Value> arguments) {}
}
