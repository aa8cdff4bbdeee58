package org.catwalk.engine.results;

import java.util.List;

/**
 * Every executed sequence, in canonical order, kept packed on disk. Any thread may read. All the
 * results of one run share one instance; the counts in a report say how many rows it may ask for.
 */
public interface Sequences extends AutoCloseable {
  /** Up to {@code count} rows of a cycle, starting at {@code first}; none once closed. */
  List<Row> rows(int cycle, long first, int count);

  @Override
  void close();
}
