package org.catwalk.engine.oracle;

/**
 * What a call did to the state.
 *
 * @param position for RETURNS, that of the earlier call which left the same state; the start is 0
 */
public record Effect(Kind kind, int position) {
  public static final Effect CHANGES = new Effect(Kind.CHANGES, 0);
  public static final Effect NOTHING = new Effect(Kind.NOTHING, 0);
  public static final Effect JOINS = new Effect(Kind.JOINS, 0);
  public static final Effect ENDS = new Effect(Kind.ENDS, 0);

  /** The kinds, with their words in the file. */
  public enum Kind {
    CHANGES("new state"),
    NOTHING("no change"),
    RETURNS("back to state"),
    /** Another sequence reached the state first, so METAMORPHIC went no further. */
    JOINS("known state"),
    /** The call threw. */
    ENDS("ends");

    final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  /** For the call at a position, which left the same state as the one at an earlier position. */
  public static Effect loop(int position, int earlier) {
    return earlier == position - 1 ? NOTHING : new Effect(Kind.RETURNS, earlier);
  }

  /** For the call at a position: the earlier one whose state it leaves, or -1. */
  public int target(int callPosition) {
    return kind == Kind.NOTHING ? callPosition - 1 : kind == Kind.RETURNS ? position : -1;
  }

  public String text() {
    return kind == Kind.RETURNS ? kind.words + " " + position : kind.words;
  }
}
