package org.catwalk.ui.internal.tables;

/**
 * Which rows the user wants, and in what order.
 *
 * @param filter words that a row must all contain, in any letter case
 * @param column the one to sort by, or {@link #UNSORTED}
 */
public record Query(String filter, int column, boolean descending) {
  public static final int UNSORTED = -1;
  public static final Query ALL = new Query("", UNSORTED, false);

  Query withFilter(String changed) {
    return new Query(changed.strip(), column, descending);
  }

  /** Clicks on a column's header go from ascending to descending to unsorted. */
  Query afterClickOn(int clicked) {
    if (clicked != column) {
      return new Query(filter, clicked, false);
    }
    return descending ? new Query(filter, UNSORTED, false) : new Query(filter, column, true);
  }
}
