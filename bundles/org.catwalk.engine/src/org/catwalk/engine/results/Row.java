package org.catwalk.engine.results;

import org.catwalk.engine.sequence.Sequence;

/**
 * An executed sequence and how its last call ended.
 *
 * @param extended whether the strategy carries it into the next cycle
 */
public record Row(Sequence sequence, Outcome outcome, boolean extended) {
  /** With no oracle to confirm an outcome, a sequence either shows a fault or is unchecked. */
  public Verdict verdict() {
    return outcome.fault() ? Verdict.FAILED : Verdict.UNCHECKED;
  }
}
