package org.catwalk.engine.partition;

import java.util.List;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One call that was made to see how an operation responds.
 *
 * @param response equal for samples that took the same branches, ended the same way, and both
 *     changed the state or both left it
 * @param ending null when it returned
 * @param note an action that the guard refused
 * @param result what it returned, comparable by {@code equals}; for a start, the state's
 *     fingerprint
 */
public record Sample(
    Call call,
    long response,
    @Nullable Ending ending,
    @Nullable Fault note,
    boolean changed,
    @Nullable Object result) {
  List<Value> arguments() {
    return call.arguments();
  }

  /** Whether it was cut off, which is too dear to do again. */
  public boolean isCutOff() {
    Ending end = ending;
    return end != null && !end.completed();
  }
}
