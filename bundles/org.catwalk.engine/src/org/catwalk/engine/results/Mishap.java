package org.catwalk.engine.results;

/**
 * A generated test did not do what it should when it was tried.
 *
 * @param line the one of the test's own method at which it failed, or 0
 * @param text a clause that says what happened, the same in every run
 */
public record Mishap(String className, String method, Kind kind, int line, String text) {
  /** What went wrong. */
  public enum Kind {
    ASSERTION,
    EXCEPTION,
    /** It should have failed. */
    PASS,
    /** It did what no test may, such as hang or write outside its folder. */
    MISCONDUCT
  }
}
