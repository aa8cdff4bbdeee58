package org.catwalk.engine.execution;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.sequence.Call;

/**
 * What the calls that hung or ran away have cost so far, in canonical order. It decides what is not
 * tried again, so it is immutable: work that began under an outdated one is done again.
 *
 * @param byOperation the strikes against each operation that has any
 * @param banned calls with arguments that are never made again
 * @param ceilings for each operation that a huge number overwhelmed, the size of those it is spared
 * @param endlessLoops the probes of loops that are known not to end
 */
public record Strikes(
    Map<Integer, Integer> byOperation,
    Set<Call> banned,
    Map<Integer, Double> ceilings,
    Set<Integer> endlessLoops) {
  public static final Strikes NONE = new Strikes(Map.of(), Set.of(), Map.of(), Set.of());

  /** For a loop or recursion, which a count of steps or the stack ends soon. */
  static final int CHEAP = 1;

  /** For a call that took seconds, or the whole heap. */
  public static final int COSTLY = 2;

  /** At this many strikes an operation is given up. A call that cost a worker earns them all. */
  public static final int OUT = 6;

  public boolean isOut(int operation) {
    return this != NONE && of(operation) >= OUT;
  }

  public boolean bars(Call call) {
    return !banned.isEmpty() && banned.contains(call)
        || ceilings.containsKey(call.operation())
            && Provocation.of(call).magnitude() >= ceilings.getOrDefault(call.operation(), 0.0);
  }

  public int of(int operation) {
    return byOperation.getOrDefault(operation, 0);
  }

  /** Counts against an operation, once for each state in which it ran away. */
  public Strikes against(int operation, int strikes) {
    Map<Integer, Integer> counts = new HashMap<>(byOperation);
    counts.merge(operation, strikes, Integer::sum);
    return new Strikes(counts, banned, ceilings, endlessLoops);
  }

  Strikes banning(Call call) {
    Set<Call> calls = new HashSet<>(banned);
    calls.add(call);
    return new Strikes(byOperation, calls, ceilings, endlessLoops);
  }

  Strikes withEndlessLoop(int probe) {
    Set<Integer> loops = new HashSet<>(endlessLoops);
    loops.add(probe);
    return new Strikes(byOperation, banned, ceilings, loops);
  }

  Strikes withCeiling(int operation, double magnitude) {
    Map<Integer, Double> lowered = new HashMap<>(ceilings);
    lowered.merge(operation, magnitude, Math::min);
    return new Strikes(byOperation, banned, lowered, endlessLoops);
  }
}
