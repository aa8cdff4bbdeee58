package org.catwalk.engine.results;

/** Whether a run is still going and, if not, what ended it. */
public enum Status {
  RUNNING,
  COMPLETE,
  CANCEL,
  TIME,
  MEMORY
}
