package org.catwalk.engine.oracle;

import java.util.List;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Sequence;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Something that a run puts to the user.
 *
 * @param key what the rows that depend on the answer know it by
 * @param sequence null for a stale answer, whose calls can no longer be made
 * @param entries what accepting it writes, its own first; for a stale answer, what dropping removes
 * @param remark an exception's message; why an answer is stale; the message of a mismatch
 */
public record Question(
    Kind kind,
    long key,
    @Nullable Sequence sequence,
    Place place,
    List<Entry> entries,
    String remark) {

  /** Why it is put. */
  public enum Kind {
    /** The oracle has no answer for the sequence. */
    NEW,
    /** The outcome is not the one that the oracle wants. */
    CHANGED,
    /** The last call of its entries no longer leads where it did, and a later call shows that. */
    SIDE_EFFECT,
    STALE
  }

  public Entry entry() {
    return entries.get(0);
  }

  public List<String> statements() {
    Sequence calls = sequence;
    // Under STATIC, the start is no statement.
    return calls == null || calls.statements().isEmpty()
        ? entry().calls().stream().map(call -> call + ";").toList()
        : calls.statements();
  }

  /** The outcome in question, on one line. */
  public String outcome() {
    String outcome = OutcomeText.brief(entry().outcome());
    return switch (kind) {
      case NEW -> remark.isEmpty() ? outcome : outcome + ": " + remark;
      case CHANGED, SIDE_EFFECT -> remark;
      case STALE -> outcome;
    };
  }

  /**
   * The other inputs of a new question's partition that are accepted with it, and their outcomes.
   */
  public List<String> likewise() {
    return entries.stream()
        .skip(kind == Kind.NEW ? 1 : entries.size())
        .map(
            other ->
                other.calls().get(other.calls().size() - 1)
                    + " -> "
                    + OutcomeText.brief(other.outcome()))
        .toList();
  }

  /** Whether it is about this finding. */
  public boolean concerns(Finding finding) {
    return kind != Kind.NEW
        && finding.kind() == FindingKind.ORACLE_MISMATCH
        && finding.message().equals(remark)
        && finding.sequence().equals(sequence);
  }
}
