package org.catwalk.engine.execution;

/** A call needs the scratch folder or the heap to itself, so only one lane may go on. */
public final class CrowdedException extends RuntimeException {
  CrowdedException() {
    super(null, null, false, false);
  }
}
