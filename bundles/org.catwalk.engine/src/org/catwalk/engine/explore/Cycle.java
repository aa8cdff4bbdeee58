package org.catwalk.engine.explore;

import java.util.function.IntToDoubleFunction;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.settings.Strategy;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The plan for one cycle. Its work is numbered in units: each operation after each prefix.
 *
 * @param extension the rule for extending its sequences; null when no cycle follows
 * @param tested whether it is a test cycle, and not one that only serves the algebra
 * @param probed whether it counts towards the algebra
 */
record Cycle(
    int index,
    int firstOperation,
    int operations,
    long prefixes,
    @Nullable Strategy extension,
    boolean tested,
    boolean probed,
    Budget budget) {
  /** The function gives what an operation has cost in one state so far, or 0 if it is untried. */
  static Cycle plan(Exploration exploration, int index, long prefixes, IntToDoubleFunction cost) {
    Protocol protocol = exploration.protocol();
    Settings settings = exploration.settings();
    int depth = exploration.depth();
    int probeDepth = settings.get(Settings.PROBE_DEPTH);
    int first = index == 0 ? 0 : protocol.starts();
    int end = index == 0 ? protocol.starts() : protocol.size();
    // The algebra needs only the first sequence to reach each state.
    Strategy extension =
        index < depth
            ? settings.get(Settings.STRATEGY)
            : index < probeDepth ? Strategy.METAMORPHIC : null;
    Budget budget = new Budget(exploration, first, end, prefixes, index, cost);
    return new Cycle(
        index,
        first,
        end - first,
        prefixes,
        extension,
        index <= depth,
        index <= probeDepth,
        budget);
  }

  long units() {
    return prefixes * operations;
  }

  /** Whether the state after every call must be known. */
  boolean comparesStates() {
    return probed || extension != null && extension != Strategy.EXHAUSTIVE;
  }

  /** Whether it matters which sequence is the first to reach a state. */
  boolean ranksStates() {
    return probed || extension == Strategy.METAMORPHIC;
  }
}
