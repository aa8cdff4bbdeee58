package org.catwalk.cli.report;

import java.io.IOException;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;

/** Reads a cycle a page at a time, since it may hold more rows than memory does. */
final class Rows {
  private static final int PAGE = 4096;

  /** What is done with each row. */
  interface Action {
    void accept(Row row) throws IOException;
  }

  private Rows() {}

  static void all(Result result, int cycle, Action action) throws IOException {
    long count = result.report().cycles().get(cycle);
    for (long first = 0; first < count; first += PAGE) {
      for (Row row : result.sequences().rows(cycle, first, (int) Math.min(PAGE, count - first))) {
        action.accept(row);
      }
    }
  }
}
