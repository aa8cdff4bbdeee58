package org.catwalk.engine.sequence;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One step of a sequence.
 *
 * @param operation the member's position in the protocol
 */
public record Call(int operation, Member member, List<Value> arguments) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call that
        && operation == that.operation
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * arguments.hashCode() + operation;
  }
}
