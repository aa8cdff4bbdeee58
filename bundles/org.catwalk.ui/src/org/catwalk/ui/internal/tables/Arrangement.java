package org.catwalk.ui.internal.tables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The rows that a query picks, in its order, worked out a step at a time. It keeps only the first
 * so many, so that its memory does not depend on how many rows there are.
 */
public final class Arrangement<R> {
  private static final int STEP = 2048;

  private record Entry(SortKey key, long index) {}

  private final List<Column<R>> columns;
  private final Query query;
  private final int limit;
  private final List<String> words;
  private final boolean sortsByCell;
  private final TreeSet<Entry> kept;
  private Rows<R> rows = new Rows.Listed<>(List.of());
  private long searched;
  private long matches;
  private long @Nullable [] order;

  public Arrangement(List<Column<R>> columns, Query query, int limit) {
    this.columns = columns;
    this.query = query;
    this.limit = limit;
    words =
        Pattern.compile("\\s+")
            .splitAsStream(query.filter().toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .toList();
    sortsByCell =
        query.column() != Query.UNSORTED
            && columns.get(query.column()).content() != Column.Content.POSITION;
    Comparator<Entry> ascending = Comparator.comparing(Entry::key).thenComparingLong(Entry::index);
    kept = new TreeSet<>(query.descending() ? ascending.reversed() : ascending);
  }

  Query query() {
    return query;
  }

  public void setRows(Rows<R> changed) {
    if (!changed.continues(rows)) {
      kept.clear();
      order = null;
      searched = 0;
      matches = 0;
    }
    rows = changed;
  }

  /** The share of the rows that has been searched, from 0 to 1. */
  public double progress() {
    return isDirect() || searched >= rows.size() ? 1 : (double) searched / rows.size();
  }

  /** Searches some more rows. */
  public void step() {
    List<R> batch = rows.get(searched, (int) Math.min(STEP, rows.size() - searched));
    for (R row : batch) {
      if (passes(row)) {
        matches++;
        keep(new Entry(key(row), searched));
      }
      searched++;
    }
    if (batch.isEmpty()) {
      searched = rows.size();
    }
  }

  /** How many rows have passed the filter, kept or not. */
  public long matches() {
    return isDirect() ? rows.size() : matches;
  }

  public long size() {
    return isDirect() ? rows.size() : kept.size();
  }

  /** Up to {@code count} rows, from a position in this order. */
  public List<R> get(long first, int count) {
    int available = (int) Math.max(0, Math.min(count, size() - first));
    List<R> window = new ArrayList<>();
    if (!isDirect()) {
      for (int i = 0; i < available; i++) {
        window.addAll(rows.get(order()[(int) first + i], 1));
      }
    } else if (available > 0) {
      window.addAll(rows.get(query.descending() ? size() - first - available : first, available));
      if (query.descending()) {
        Collections.reverse(window);
      }
    }
    return window;
  }

  private boolean isDirect() {
    return words.isEmpty() && !sortsByCell;
  }

  private boolean passes(R row) {
    if (words.isEmpty()) {
      return true;
    }
    StringJoiner cells = new StringJoiner("\t");
    for (Column<R> column : columns) {
      if (column.content() != Column.Content.POSITION) {
        cells.add(column.text().apply(row));
      }
    }
    return words.stream().allMatch(cells.toString().toLowerCase(Locale.ROOT)::contains);
  }

  private SortKey key(R row) {
    return sortsByCell ? SortKey.of(columns.get(query.column()).text().apply(row)) : SortKey.NONE;
  }

  private void keep(Entry entry) {
    kept.add(entry);
    if (kept.size() <= limit || kept.pollLast() != entry) {
      order = null;
    }
  }

  private long[] order() {
    long[] known = order;
    if (known == null) {
      known = kept.stream().mapToLong(Entry::index).toArray();
      order = known;
    }
    return known;
  }
}
