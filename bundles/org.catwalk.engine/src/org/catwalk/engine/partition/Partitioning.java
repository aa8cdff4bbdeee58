package org.catwalk.engine.partition;

import java.util.List;

/**
 * How an operation responds in one state.
 *
 * @param partitions in canonical order
 * @param surplus one sample for each way of failing beyond Max Failures
 * @param samples how many calls were made
 * @param steps how many steps they took
 * @param optional how many of them only the allowance paid for
 * @param partial whether the allowance ran out before all pairs of arguments were tried
 */
public record Partitioning(
    List<Partition> partitions,
    List<Sample> surplus,
    List<Edge> edges,
    int samples,
    long steps,
    int optional,
    boolean partial) {
  /** The member with which sequences go on, and the number of samples that responded alike. */
  public record Partition(Sample representative, int size) {}

  /**
   * Neighbouring values of a parameter that respond differently.
   *
   * @param refuses whether one of them throws and the other does not
   */
  public record Edge(int parameter, int parameters, Object below, Object above, boolean refuses) {
    public String text() {
      return (parameters > 1 ? "argument " + (parameter + 1) + ": " : "") + below + " | " + above;
    }
  }
}
