package org.catwalk.benchmarks.suites;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one generator did on one class.
 *
 * @param mutants empty when PIT was skipped
 */
record Score(
    double seconds, long tests, long failing, long lines, Share branches, Optional<Share> mutants) {

  /** The scores in a data file, by class name. */
  static Map<String, Score> recorded(Path file) throws IOException {
    Map<String, Score> scores = new HashMap<>();
    for (List<String> cells : Tsv.rows(file)) {
      long[] counts = cells.stream().skip(2).mapToLong(Long::parseLong).toArray();
      scores.put(
          cells.get(0),
          new Score(
              Double.parseDouble(cells.get(1)),
              counts[0],
              counts[1],
              counts[2],
              new Share(counts[3], counts[4]),
              Optional.of(new Share(counts[5], counts[6]))));
    }
    return scores;
  }
}
