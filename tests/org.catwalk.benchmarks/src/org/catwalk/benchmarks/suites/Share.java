package org.catwalk.benchmarks.suites;

/** The branches that a suite covers, or the mutants that it kills, out of all. */
record Share(long hit, long total) {
  double percentMissed() {
    return total == 0 ? 0 : 100.0 * (total - hit) / total;
  }
}
