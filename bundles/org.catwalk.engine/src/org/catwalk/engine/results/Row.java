package org.catwalk.engine.results;

import org.catwalk.engine.sequence.Sequence;

/**
 * An executed sequence and how its last call ended.
 *
 * @param extended whether the strategy carries it into the next cycle
 * @param verdict failed for an error finding; otherwise what the oracle says, if there is one
 */
public record Row(Sequence sequence, Outcome outcome, boolean extended, Verdict verdict) {}
