package org.catwalk.ui.internal.tables;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.results.Words;

/**
 * The answer to a wish, from the rows searched so far.
 *
 * @param top the position of the first of {@code rows}
 * @param size how many rows can be scrolled through
 * @param matches how many passed the filter, which may be more
 * @param progress the share that has been searched
 */
record Slice<R>(Wish<R> wish, long top, List<R> rows, long size, long matches, double progress) {
  /** What the table leaves out, if anything. */
  String remark() {
    List<String> parts = new ArrayList<>();
    boolean filtered = !wish.query().filter().isEmpty();
    if (filtered) {
      parts.add(
          Words.number(matches) + " of " + Words.count(wish.rows().size(), "row") + " matched.");
    }
    if (matches > size) {
      parts.add(
          "Showing the first " + Words.number(size) + " in this order; filter to see others.");
    }
    if (progress < 1) {
      parts.add((filtered ? "Searching: " : "Sorting: ") + (int) (100 * progress) + "%");
    }
    return String.join(" ", parts);
  }
}
