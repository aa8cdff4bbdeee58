package org.catwalk.cli;

/** How a command ends, from best to worst. */
enum ExitStatus {
  CLEAN,
  ERROR_FOUND,
  COULD_NOT_RUN;

  int code() {
    return ordinal();
  }

  ExitStatus orWorse(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
