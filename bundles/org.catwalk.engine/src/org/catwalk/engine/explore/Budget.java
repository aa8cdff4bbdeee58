package org.catwalk.engine.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.state.Hashing;

/**
 * Shares a cycle's samples among the operations that take arguments. It is counted in calls, not in
 * seconds, so that a run repeats exactly. Operations without arguments are never cut.
 */
final class Budget {
  /** While a cycle needs fewer samples than this, they go to further pairs of arguments. */
  private static final double AMPLE = 60_000;

  /** When even the essential samples come to more than this, operations skip some states. */
  private static final double MOST = 600_000;

  /** Whoever asks for more than the default depth expects to wait. */
  private static final double GROWTH = 10;

  private static final int DEFAULT_DEPTH = 3;

  private final long[] strides;
  private final int allowance;
  private final boolean sampling;

  Budget(Inputs inputs, int first, int end, long prefixes, int cycle, int effort) {
    double scale =
        effort == Integer.MAX_VALUE
            ? Double.POSITIVE_INFINITY
            : effort * Math.pow(GROWTH, Math.max(0, cycle - DEFAULT_DEPTH));
    List<Integer> sampled = new ArrayList<>();
    for (int operation = first; operation < end; operation++) {
      if (inputs.essentialSamples(operation) > 0) {
        sampled.add(operation);
      }
    }
    sampled.sort(Comparator.comparingInt(inputs::essentialSamples));
    strides = new long[end];
    Arrays.fill(strides, 1);
    // What a cheap operation does not need of its share goes to the dearer ones.
    double left = MOST * scale;
    for (int i = 0; i < sampled.size(); i++) {
      double wanted = (double) prefixes * inputs.essentialSamples(sampled.get(i));
      long stride = Math.max(1, (long) Math.ceil(wanted / (left / (sampled.size() - i))));
      strides[sampled.get(i)] = Math.min(stride, prefixes);
      left -= wanted / stride;
    }
    sampling = !sampled.isEmpty();
    allowance = (int) (AMPLE * scale / prefixes / Math.max(1, sampled.size()));
  }

  /** Whether any operation of the cycle takes arguments. */
  boolean isSampling() {
    return sampling;
  }

  /** The samples that one operation may take in one state, unless it needs more. */
  int allowance() {
    return allowance;
  }

  /** Whether the operation is tried after a prefix. Those chosen are spread evenly. */
  boolean allows(int operation, long prefix) {
    long stride = strides[operation];
    return stride == 1
        || prefix % stride
            == Long.remainderUnsigned(Hashing.mix(operation, prefix / stride), stride);
  }

  /** How many operations skip states. */
  long thinned() {
    return Arrays.stream(strides).filter(stride -> stride > 1).count();
  }

  /** The dearest operation is tried after one prefix in this many. */
  long longestStride() {
    return Arrays.stream(strides).max().orElse(1);
  }
}
