package org.catwalk.engine.execution;

import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.state.Hashing;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How a call ended that did not return.
 *
 * @param identity equal for calls that ended the same way in the same place
 * @param label such as {@code throws IllegalStateException}
 * @param fault the finding that it amounts to, if any
 * @param strikes what it cost; 0 for an ordinary exception
 * @param completed false when the call was cut off, which leaves no state worth comparing
 */
public record Ending(
    long identity, String label, @Nullable Fault fault, int strikes, boolean completed) {
  /** The call was not made, because an argument could not be built. */
  public static final Ending UNBUILT = new Ending(1, "not called", null, 0, false);

  /** Whether it was cut off early and cheaply, because its arguments seemed too large. */
  public boolean isExcused() {
    return !completed && fault == null && strikes == 0 && this != UNBUILT;
  }

  static Ending cutOff(String label, @Nullable Fault fault, int strikes) {
    return new Ending(
        Hashing.of(fault == null ? label : fault.cause()), label, fault, strikes, false);
  }
}
