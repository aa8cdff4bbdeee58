package org.catwalk.jdt.runs;

/** Hears, on any thread, that a run has started or has a new state. */
public interface RunListener {
  void runChanged(Run run);
}
