package org.catwalk.engine.results;

import java.util.Locale;

/** The kinds of finding. */
public enum FindingKind {
  CRASH(Severity.ERROR),
  HANG(Severity.ERROR),
  EXIT(Severity.ERROR),
  OUT_OF_MEMORY(Severity.ERROR),
  STACK_OVERFLOW(Severity.ERROR),
  OBJECT_CONTRACT(Severity.ERROR),
  ORACLE_MISMATCH(Severity.ERROR),
  BLOCKED_ACTION(Severity.NOTE);

  private final Severity severity;

  FindingKind(Severity severity) {
    this.severity = severity;
  }

  public Severity severity() {
    return severity;
  }

  /** The public name, such as {@code object-contract}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
