package org.catwalk.engine.validation;

import java.util.List;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.state.Hashing;

/**
 * A sequence that the oracle has no answer for, as a lane saw it.
 *
 * @param calls those of the irreducible sequence
 * @param doubtful whether it must be run again before it is asked: its row was a longer sequence,
 *     or read the clock, randomness or a hash
 * @param response equal for calls of one partition
 * @param likewise other inputs of its partition
 */
record Candidate(
    long key,
    List<Call> calls,
    Entry entry,
    String remark,
    long state,
    boolean doubtful,
    long response,
    List<Candidate> likewise) {
  /** A row's verdict follows from an answer only if the row ended as the question says. */
  static long question(long key, String outcome) {
    return Hashing.mix(key, Hashing.of(outcome));
  }
}
