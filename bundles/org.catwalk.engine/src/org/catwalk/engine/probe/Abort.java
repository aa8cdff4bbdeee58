package org.catwalk.engine.probe;

/** Unwinds a call that must not go on. Catching it does not help: the next step throws again. */
public final class Abort extends Error {
  /** Why a call was ended. */
  public enum Reason {
    STEPS,
    /** It asked for an array that would use up its steps. */
    SIZE,
    SLEEP,
    CLOCK,
    EXIT,
    /** It loops on the answers of a stub, or its input led to a number with too many digits. */
    EXCESS,
    /** It waits for another thread, as its {@code InterruptedException} says that it may. */
    WAITS,
    /** It is about to write a file that another lane could see. */
    CROWDED
  }

  private final Reason reason;

  public Abort(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Whether more steps might have let the call finish. */
  public boolean isOfSteps() {
    return reason == Reason.STEPS || reason == Reason.SIZE;
  }

  public Reason reason() {
    return reason;
  }
}
