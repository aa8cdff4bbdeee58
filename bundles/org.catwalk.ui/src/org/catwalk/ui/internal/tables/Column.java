package org.catwalk.ui.internal.tables;

import java.util.function.Function;

/**
 * A column of text.
 *
 * @param weight its share of the table's width
 */
public record Column<R>(String title, int weight, Content content, Function<R, String> text) {
  /** What the cells hold, which decides how they align and sort. */
  public enum Content {
    TEXT,
    NUMBER,
    /** Statements, of which the last matter most: a narrow cell drops the first. */
    STATEMENTS,
    /** The row's number. Sorting by it reads no rows, and the filter passes over it. */
    POSITION
  }

  public Column(String title, int weight, Function<R, String> text) {
    this(title, weight, Content.TEXT, text);
  }
}
