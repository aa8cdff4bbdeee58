package org.catwalk.source.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text, by positions in the original. They may touch, but not overlap. */
final class Edits {
  private final String text;
  private final List<Edit> edits = new ArrayList<>();

  private record Edit(int start, int end, String replacement) {}

  Edits(String text) {
    this.text = text;
  }

  void replace(int start, int end, String replacement) {
    edits.add(new Edit(start, end, replacement));
  }

  /** After what was inserted there before. */
  void insert(int position, String addition) {
    replace(position, position, addition);
  }

  String result() {
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      result.append(text, copied, edit.start).append(edit.replacement);
      copied = edit.end;
    }
    return result.append(text, copied, text.length()).toString();
  }
}
