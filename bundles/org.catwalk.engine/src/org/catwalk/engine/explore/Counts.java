package org.catwalk.engine.explore;

import java.util.Map;
import java.util.TreeMap;

/** Totals over test cycles. */
final class Counts {
  long nominal;
  long exceptions;
  long failed;
  long samples;

  /** States in which some pairs of arguments were left untried. */
  long partialSurveys;

  /** Prefixes that were not extended after all. */
  long bloated;

  long unrepeatable;

  /** For each number of samples, the partitions that had that many. */
  final Map<Integer, Long> partitionSizes = new TreeMap<>();

  void add(Counts other) {
    nominal += other.nominal;
    exceptions += other.exceptions;
    failed += other.failed;
    samples += other.samples;
    partialSurveys += other.partialSurveys;
    bloated += other.bloated;
    unrepeatable += other.unrepeatable;
    other.partitionSizes.forEach((size, count) -> partitionSizes.merge(size, count, Long::sum));
  }
}
