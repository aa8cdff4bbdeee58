package org.catwalk.engine.checks;

import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A finding that has no sequence yet.
 *
 * @param cause equal for faults that one change would fix
 */
public record Fault(FindingKind kind, Place place, String message, String cause) {
  /** For a sequence whose last call showed it. */
  public Finding finding(Sequence sequence) {
    return finding(sequence.last().member(), sequence, null);
  }

  public Finding finding(Member member, Sequence sequence, @Nullable Expectation expectation) {
    return new Finding(kind, member.signature(), place, message, sequence, expectation);
  }

  /** For a call that a worker did not survive. */
  public static Fault of(Blame blame) {
    return at(blame.kind(), blame.place(), blame.message(), blame.sequence().last().member());
  }

  /** One whose cause is its kind and line or, where there are no lines, the operation. */
  public static Fault at(FindingKind kind, Place place, String message, Member member) {
    return at(kind, place, message, place.line() > 0 ? "" : member.signature());
  }

  /** One whose cause is its kind and place, and whatever the detail adds. */
  public static Fault at(FindingKind kind, Place place, String message, String detail) {
    return new Fault(
        kind,
        place,
        message,
        kind.name() + ' ' + place.className() + ':' + place.line() + ' ' + detail);
  }
}
