package org.catwalk.engine.execution;

/** A prefix that once returned threw when it was run again, so it cannot be extended. */
public final class UnrepeatableException extends RuntimeException {
  UnrepeatableException() {
    super(null, null, false, false);
  }
}
