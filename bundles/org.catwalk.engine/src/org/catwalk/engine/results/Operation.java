package org.catwalk.engine.results;

import java.util.List;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A start or a method, and what exploring it showed.
 *
 * @param partitions the most found in any one state
 * @param witness a sequence that shows why it has its kind; null until it has been called
 * @param boundaries neighbouring inputs that respond differently, such as {@code 10000 | 10001}
 * @param problem why it could not be called, or was given up, and the remedy
 */
public record Operation(
    Member member,
    Kind kind,
    int partitions,
    @Nullable Sequence witness,
    List<String> boundaries,
    @Nullable String problem) {

  /** Its part in the algebra. METHOD is one that has not been called. */
  public enum Kind {
    START,
    PRIMITIVE,
    TRANSFORMER,
    OBSERVER,
    METHOD
  }
}
