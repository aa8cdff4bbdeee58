package org.catwalk.engine.execution;

import org.catwalk.engine.CannotRunException;

/** Carries the reason why the run cannot go on out of the code that explores. */
public class RefusedException extends RuntimeException {
  public RefusedException(CannotRunException reason) {
    super(reason.getMessage(), reason);
  }
}
