package org.catwalk.engine.results;

/**
 * How a call ended.
 *
 * @param text one line: {@code 5}, {@code "a"}, {@code void}, {@code throws X: message}
 * @param fault whether it is the subject of an error finding
 * @param varying whether the sequence read the clock, randomness or an identity hash
 */
public record Outcome(boolean returned, String text, boolean fault, boolean varying) {
  /** The text, with a remark when it may differ from run to run outside CatWalk. */
  public String display() {
    return varying ? text + " (varying)" : text;
  }
}
