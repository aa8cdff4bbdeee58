package org.catwalk.engine.explore;

import org.catwalk.engine.store.Prefixes;

/**
 * A range of a cycle's units.
 *
 * @param firstPrefix the position in the cycle of the first of {@code prefixes}
 */
record Task(Cycle cycle, Prefixes prefixes, long firstPrefix, long from, long to) {
  Task range(long newFrom, long newTo) {
    return new Task(cycle, prefixes, firstPrefix, newFrom, newTo);
  }
}
