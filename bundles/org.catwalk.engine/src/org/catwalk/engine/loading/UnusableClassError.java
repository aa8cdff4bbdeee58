package org.catwalk.engine.loading;

import org.catwalk.engine.CannotRunException;

/** A class is on the class path but cannot be loaded. The message says why and what to do. */
public final class UnusableClassError extends LinkageError {
  UnusableClassError(CannotRunException cause) {
    super(cause.getMessage(), cause);
  }
}
