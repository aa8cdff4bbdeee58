package org.catwalk.engine.settings;

/** How much a run does. Each includes the ones before it. */
public enum Modality {
  /** Lists the protocol, and runs none of the user's code. */
  INSPECTION,
  /** Adds the algebra. */
  SIMULATION,
  /** Adds the test cycles, histogram, summary and findings. */
  EXPLORATION,
  /** Adds the oracle's verdicts and questions. */
  VALIDATION,
  /** Adds a JUnit suite. */
  GENERATION;

  public boolean includes(Modality other) {
    return compareTo(other) >= 0;
  }
}
