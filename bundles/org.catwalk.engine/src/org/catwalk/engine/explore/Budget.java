package org.catwalk.engine.explore;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.settings.Settings;

/**
 * Shares a cycle's work fairly among its operations. Work is counted in samples and steps, not in
 * seconds, so that a run repeats exactly. A class whose operations take no arguments is never cut.
 */
final class Budget {
  static final double STEPS_PER_SAMPLE = 50;

  /** What a call without arguments costs, as a share of a sample. */
  static final double PLAIN_CALL = 0.25;

  /** While a cycle needs fewer samples than this, the rest go to further pairs of arguments. */
  private static final double AMPLE = 30_000;

  /** When even the essential samples come to more than this, operations skip some states. */
  private static final double MOST = 100_000;

  /** Until an operation has been tried, its comparisons are guessed to add this many samples. */
  private static final int REFINING = 60;

  /**
   * Whoever asks for more than the default depth expects to wait this much longer for each cycle.
   */
  private static final double GROWTH = 10;

  private static final int DEFAULT_DEPTH = Settings.DEFAULTS.get(Settings.DEPTH);

  /** For each operation, the share of the prefixes after which it is tried. */
  private final double[] shares;

  private final double widest;
  private final int allowance;
  private final boolean sampling;

  /** The function gives what an operation has cost in one state so far, or 0 if it is untried. */
  Budget(
      Exploration exploration,
      int first,
      int end,
      long prefixes,
      int cycle,
      IntToDoubleFunction costSoFar) {
    Inputs inputs = exploration.inputs();
    int effort = exploration.settings().get(Settings.EFFORT);
    double scale =
        effort == Integer.MAX_VALUE
            ? Double.POSITIVE_INFINITY
            : effort * Math.pow(GROWTH, Math.max(0, cycle - DEFAULT_DEPTH));
    long sampled =
        IntStream.range(first, end)
            .filter(operation -> inputs.essentialSamples(operation) > 0)
            .count();
    sampling = sampled > 0;
    allowance = (int) (AMPLE * scale / prefixes / Math.max(1, sampled));
    double[] costs = new double[end];
    for (int operation = first; operation < end; operation++) {
      int essential = inputs.essentialSamples(operation);
      double known = costSoFar.applyAsDouble(operation);
      costs[operation] = known > 0 ? known : essential == 0 ? PLAIN_CALL : essential + REFINING;
    }
    shares = new double[end];
    Arrays.fill(shares, 1);
    if (inputs.areSampled()) {
      share(MOST * scale, first, costs, prefixes);
    }
    widest = Arrays.stream(shares, first, end).max().orElse(1);
  }

  /** What a cheap operation does not need of its part goes to the dearer ones. */
  private void share(double work, int first, double[] costs, long prefixes) {
    List<Integer> byCost =
        IntStream.range(first, costs.length)
            .boxed()
            .sorted(Comparator.comparingDouble(operation -> costs[operation]))
            .toList();
    double left = work;
    for (int i = 0; i < byCost.size() && prefixes > 1; i++) {
      double wanted = prefixes * costs[byCost.get(i)];
      double granted = Math.min(wanted, left / (byCost.size() - i));
      shares[byCost.get(i)] = granted / wanted;
      left -= granted;
    }
  }

  /** Whether any operation of the cycle takes arguments. */
  boolean isSampling() {
    return sampling;
  }

  /** The samples that one operation may take in one state, unless it needs more. */
  int allowance() {
    return allowance;
  }

  /** Whether any operation is tried after a prefix. */
  boolean visits(long prefix) {
    return widest == 1 || lot(prefix) < widest;
  }

  boolean allows(int operation, long prefix) {
    return shares[operation] == 1 || lot(prefix) < shares[operation];
  }

  /** The share of the prefixes after which an operation is tried. */
  double share(int operation) {
    return shares[operation];
  }

  /** How many operations skip states. */
  long thinned() {
    return Arrays.stream(shares).filter(share -> share < 1).count();
  }

  /** The dearest operation is tried after about one prefix in this many. */
  long longestStride() {
    return (long) Math.ceil(1 / Arrays.stream(shares).min().orElse(1));
  }

  /** From 0 to 1. Multiples of the golden ratio spread evenly, and follow no rhythm of the rows. */
  private static double lot(long prefix) {
    return (prefix * 0x9E3779B97F4A7C15L >>> 11) * 0x1p-53;
  }
}
