package org.catwalk.jdt.tests.kit;

/** The source of classes that several tests explore. */
public final class Subjects {
  /** Crashes on line 4, on its second call. */
  public static final String COUNTDOWN =
      """
      public class Countdown {
        private int left = 2;
        public int share() {
          return 12 / --left;
        }
        public int left() { return left; }
      }
      """;

  /** Correct, and never exhausted: each cycle of EXHAUSTIVE is four times the last. */
  public static final String WALKER =
      """
      public class Walker {
        private int x;
        public void back() { x--; }
        public void forth() { x++; }
        public void leap() { x += 10; }
        public int where() { return x; }
      }
      """;

  private Subjects() {}
}
