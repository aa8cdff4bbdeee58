package org.catwalk.ui.internal.tables;

import java.util.List;

/** Rows that are read a few at a time, on any thread. */
public interface Rows<R> {
  long size();

  /** Up to {@code count} rows; none once their source is closed. */
  List<R> get(long first, int count);

  /** Whether these begin with all the earlier rows, so that work done on those still holds. */
  default boolean continues(Rows<R> earlier) {
    return equals(earlier);
  }

  /** Rows that are all in memory. */
  record Listed<R>(List<R> list) implements Rows<R> {
    @Override
    public long size() {
      return list.size();
    }

    @Override
    public List<R> get(long first, int count) {
      return list.subList((int) Math.min(first, size()), (int) Math.min(first + count, size()));
    }
  }
}
