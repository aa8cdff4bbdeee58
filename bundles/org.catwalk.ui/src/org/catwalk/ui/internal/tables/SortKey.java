package org.catwalk.ui.internal.tables;

import java.util.regex.Pattern;

/** Orders cells: numbers first, by value, then other text, in any letter case. */
record SortKey(double number, String text) implements Comparable<SortKey> {
  static final SortKey NONE = new SortKey(0, "");

  private static final Pattern NUMBER = Pattern.compile("-?\\d[\\d,_]*(\\.\\d+(E-?\\d+)?)?[Lfd]?");

  static SortKey of(String cell) {
    return NUMBER.matcher(cell).matches()
        ? new SortKey(Double.parseDouble(cell.replaceAll("[,_L]", "")), "")
        : new SortKey(Double.POSITIVE_INFINITY, cell);
  }

  @Override
  public int compareTo(SortKey other) {
    int byValue = Double.compare(number, other.number);
    return byValue != 0 ? byValue : text.compareToIgnoreCase(other.text);
  }
}
