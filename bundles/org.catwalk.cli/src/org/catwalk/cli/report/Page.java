package org.catwalk.cli.report;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays out plain text: headings, indented lines and aligned columns. */
final class Page {
  /** A longer cell pushes only its own row out of line. */
  private static final int WIDEST_COLUMN = 48;

  private final Writer out;

  Page(Writer out) {
    this.out = out;
  }

  void heading(String title) throws IOException {
    out.write('\n');
    line(0, title);
  }

  /** Control characters in the user's messages must not reach a terminal. */
  void line(int level, String text) throws IOException {
    StringBuilder line = new StringBuilder("  ".repeat(level));
    for (char c : text.stripTrailing().toCharArray()) {
      if (Character.isISOControl(c)) {
        line.append(String.format("\\u%04x", (int) c));
      } else {
        line.append(c);
      }
    }
    out.append(line).append('\n');
  }

  void table(int level, List<List<String>> rows) throws IOException {
    Map<Integer, Integer> widths = new HashMap<>();
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        int width = Math.min(WIDEST_COLUMN, row.get(i).length());
        widths.put(i, Math.max(width, widths.getOrDefault(i, 0)));
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int padding = Math.max(0, widths.getOrDefault(i, 0) - row.get(i).length());
        line.append(row.get(i)).append(" ".repeat(padding + 2));
      }
      line(level, line.toString());
    }
  }
}
