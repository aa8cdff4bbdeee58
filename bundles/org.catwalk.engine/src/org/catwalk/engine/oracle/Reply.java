package org.catwalk.engine.oracle;

import java.text.ParseException;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a user says to a question. Accepting a stale answer drops it.
 *
 * @param expected with a rejection, the outcome that is wanted
 */
public record Reply(boolean accepted, @Nullable String expected) {
  public static final Reply ACCEPT = new Reply(true, null);
  public static final Reply REJECT = new Reply(false, null);

  /** A rejection in favour of what the user typed. */
  public static Reply expecting(String text, Question question) throws ParseException {
    return new Reply(false, OutcomeText.typed(text, question.entry().outcome()));
  }

  /** Only a new question can be rejected: a mismatch stays one by itself. */
  public boolean suits(Question question) {
    return accepted || question.kind() == Question.Kind.NEW;
  }

  /** As in "accepted" and "expected 5". */
  public String text(Question question) {
    if (accepted) {
      return question.kind() == Question.Kind.STALE ? "dropped" : "accepted";
    }
    return expected == null ? "rejected" : "expected " + expected;
  }
}
