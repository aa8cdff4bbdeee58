package org.catwalk.engine.generation;

import java.util.List;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A sequence followed by everything that a test could look at, and how each call ended.
 *
 * @param focus the position of the sequence's last call
 * @param outcomes for each call; null for an observer that is of no use
 * @param requests what stubs received, up to the focus
 */
record Examination(
    List<Call> calls, int focus, List<@Nullable Expectation> outcomes, List<Request> requests) {

  /** A call that the stub at some position received during the call at another. */
  record Request(
      int during, int stub, TestCase.Invocation invocation, Value.@Nullable Answer answer) {}

  boolean threw() {
    return outcomes.get(focus) instanceof Expectation.Throws;
  }

  /** The position that stands for the assertion on what stubs received. */
  int interactions() {
    return calls.size();
  }

  /** The position that stands for the assertion on an exception's message. */
  int message() {
    return calls.size() + 1;
  }
}
