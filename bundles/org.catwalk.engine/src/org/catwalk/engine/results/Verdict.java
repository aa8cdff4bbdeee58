package org.catwalk.engine.results;

/** The judgement on a sequence's outcome. */
public enum Verdict {
  PASSED,
  FAILED,
  UNCHECKED
}
