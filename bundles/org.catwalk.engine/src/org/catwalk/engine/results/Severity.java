package org.catwalk.engine.results;

/** How much a finding matters. Only an error fails a run. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE
}
