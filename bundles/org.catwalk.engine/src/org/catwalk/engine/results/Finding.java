package org.catwalk.engine.results;

import java.util.List;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.testcase.Expectation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One cause of trouble, with the shortest sequence that shows it.
 *
 * @param member the signature of the operation whose call showed it
 * @param expectation what should be true of the sequence's last call and is not; null when it
 *     should merely end without this kind of trouble
 */
public record Finding(
    FindingKind kind,
    String member,
    Place place,
    String message,
    Sequence sequence,
    @Nullable Expectation expectation) {

  public Severity severity() {
    return kind.severity();
  }

  /** The sequence as Java, one statement each. */
  public List<String> statements() {
    return sequence.statements();
  }
}
