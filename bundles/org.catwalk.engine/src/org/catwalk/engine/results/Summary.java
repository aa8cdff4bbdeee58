package org.catwalk.engine.results;

import java.math.BigInteger;

/**
 * The totals of the test cycles.
 *
 * @param questions those that the run raised for its oracle, answered since or not
 * @param permutations the sequences that EXHAUSTIVE would run if none threw and each operation
 *     always had its most partitions
 * @param samples the calls made to find partitions: the population that inputs were picked from
 * @param coveredBranches of {@code branches}, which counts the class and its nested classes
 */
public record Summary(
    long nominal,
    long exceptions,
    long passed,
    long failed,
    int questions,
    BigInteger permutations,
    long samples,
    int coveredBranches,
    int branches) {

  public Summary withVerdicts(long nowPassed, long nowFailed, int raised) {
    return new Summary(
        nominal,
        exceptions,
        nowPassed,
        nowFailed,
        raised,
        permutations,
        samples,
        coveredBranches,
        branches);
  }

  public long executed() {
    return nominal + exceptions;
  }

  public long unchecked() {
    return executed() - passed - failed;
  }
}
