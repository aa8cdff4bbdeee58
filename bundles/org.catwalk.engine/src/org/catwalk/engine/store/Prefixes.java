package org.catwalk.engine.store;

import org.catwalk.engine.sequence.Call;

/** Sequences of one length, in canonical order, each as the numbers of its calls. */
public record Prefixes(Call[] calls, int[] numbers, int length, int count) {
  /** What cycle 0 extends. */
  public static final Prefixes EMPTY_SEQUENCE = new Prefixes(new Call[0], new int[0], 0, 1);

  public static final Prefixes NONE = new Prefixes(new Call[0], new int[0], 0, 0);

  /**
   * Puts a prefix into the path, and tells how many of the path's first calls were already right.
   */
  public int copy(int index, Call[] path) {
    int kept = length;
    for (int i = length - 1; i >= 0; i--) {
      Call call = calls[numbers[index * length + i]];
      if (path[i] != call) {
        path[i] = call;
        kept = i;
      }
    }
    return kept;
  }
}
