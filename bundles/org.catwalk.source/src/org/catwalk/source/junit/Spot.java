package org.catwalk.source.junit;

/** What a line of a test class came from. */
public sealed interface Spot {
  /**
   * A test.
   *
   * @param step the position of a step; past the last for interactions; negative for none
   * @param message whether the line only asserts the message of an exception
   */
  record InTest(int draft, int step, boolean message) implements Spot {}

  /** A member that serves tests, by a key that stays when its name changes. */
  record InHelper(String key) implements Spot {}
}
