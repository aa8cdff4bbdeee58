package org.catwalk.engine.execution;

/** The start of what has been printed. */
public final class Printout {
  private static final int LIMIT = 64 * 1024;

  private final StringBuffer text = new StringBuffer();
  private boolean empty = true;

  public void add(CharSequence more) {
    empty = false;
    text.append(more, 0, Math.max(0, Math.min(more.length(), LIMIT - text.length())));
  }

  public void add(Printout later) {
    if (!later.empty) {
      add(later.text);
    }
  }

  void clear() {
    if (!empty) {
      empty = true;
      text.setLength(0);
    }
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
