package org.catwalk.benchmarks.subjects;

import java.util.Locale;

/** Makes a new string in most calls, and returns many different ones. */
public class Editor {
  private String text = "";
  private String clipboard = "cat";

  public void type() {
    text += (char) ('a' + text.length() % 26);
  }

  public void space() {
    text += " ";
  }

  public void backspace() {
    text = text.substring(0, Math.max(0, text.length() - 1));
  }

  public void copy() {
    clipboard = lastWord();
  }

  public void paste() {
    text += clipboard;
  }

  public void shout() {
    text = text.toUpperCase(Locale.ROOT);
  }

  public String text() {
    return text;
  }

  public String lastWord() {
    return text.substring(text.lastIndexOf(' ') + 1);
  }

  public int length() {
    return text.length();
  }

  public boolean isBlank() {
    return text.isBlank();
  }
}
