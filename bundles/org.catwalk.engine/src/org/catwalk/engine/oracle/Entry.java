package org.catwalk.engine.oracle;

import java.util.List;
import org.catwalk.engine.results.Verdict;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One line of an oracle: a sequence, how its last call ended, and what the user said to that.
 *
 * @param calls the text of a {@link Term} for each, as the outcomes are too
 * @param expected what a rejected outcome should have been, if the user said
 */
public record Entry(
    List<String> calls, String outcome, Ruling ruling, @Nullable String expected, Effect effect) {

  /** What was said. */
  public enum Ruling {
    ACCEPTED,
    /** Accepted together with another input of its partition. */
    LIKEWISE,
    REJECTED
  }

  /** What tells it from the other entries, and sorts it among them. */
  public String sequence() {
    return String.join("; ", calls);
  }

  public Entry rejected(@Nullable String wanted) {
    return new Entry(calls, outcome, Ruling.REJECTED, wanted, effect);
  }

  public Entry with(Effect other) {
    return new Entry(calls, outcome, ruling, expected, other);
  }

  /**
   * The verdict on an outcome of its sequence. One that has replaced a rejected one is unchecked.
   */
  public Verdict judge(String actual) {
    String wanted = expected;
    if (wanted != null) {
      return OutcomeText.meets(wanted, actual) ? Verdict.PASSED : Verdict.FAILED;
    } else if (ruling == Ruling.REJECTED) {
      return OutcomeText.agree(outcome, actual) ? Verdict.FAILED : Verdict.UNCHECKED;
    }
    return OutcomeText.agree(outcome, actual) ? Verdict.PASSED : Verdict.FAILED;
  }

  /** Says what is wrong with an outcome that failed. */
  public String complaint(String actual) {
    String wanted = ruling == Ruling.REJECTED ? expected : outcome;
    return wanted == null
        ? "The outcome was rejected: " + OutcomeText.brief(actual)
        : OutcomeText.contrast(wanted, actual);
  }
}
