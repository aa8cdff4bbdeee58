package org.catwalk.engine.wire;

import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Sequence;

/**
 * A sequence whose last call a worker did not survive, and the finding that this amounts to.
 *
 * @param mutant the one that was switched on; below 0 for none
 */
public record Blame(
    Sequence sequence,
    FindingKind kind,
    Place place,
    String message,
    boolean inSearch,
    int mutant) {}
