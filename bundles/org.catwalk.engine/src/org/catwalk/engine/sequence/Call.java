package org.catwalk.engine.sequence;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One step of a sequence.
 *
 * @param operation the member's position in the protocol; any other number for another member
 * @param receiver for a member of an object, the position of the call that gave that object
 * @param arguments one for each parameter, then any {@link Value.Answer}, {@link Value.Injection}
 *     and {@link Value.Repeat}
 */
public record Call(int operation, Member member, int receiver, List<Value> arguments) {
  /** A call on the object under test, or on none. */
  public Call(int operation, Member member, List<Value> arguments) {
    this(operation, member, 0, arguments);
  }

  /** The arguments for the member's parameters. */
  public List<Value> passed() {
    int count = member.parameters().size();
    return arguments.size() == count ? arguments : arguments.subList(0, count);
  }

  /** How often it is made in a row. */
  public int times() {
    return !arguments.isEmpty()
            && arguments.get(arguments.size() - 1) instanceof Value.Repeat repeat
        ? repeat.times()
        : 1;
  }

  public Call with(List<Value> otherArguments) {
    return new Call(operation, member, receiver, otherArguments);
  }

  /** The same call in a sequence whose calls have moved to other positions. */
  public Call renumbered(IntUnaryOperator position) {
    return new Call(
        operation,
        member,
        member.hasReceiver() ? position.applyAsInt(receiver) : 0,
        Value.rewrite(
            arguments,
            value ->
                value instanceof Value.Earlier earlier
                    ? new Value.Earlier(position.applyAsInt(earlier.call()))
                    : value));
  }

  /** The positions of the calls whose results it uses. */
  public BitSet uses() {
    BitSet used = new BitSet();
    used.set(receiver, member.hasReceiver());
    Value.visit(
        arguments,
        value -> {
          if (value instanceof Value.Earlier earlier) {
            used.set(earlier.call());
          }
        });
    return used;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call that
        && operation == that.operation
        && receiver == that.receiver
        && arguments.equals(that.arguments)
        && (operation >= 0 || member.equals(that.member));
  }

  @Override
  public int hashCode() {
    return 31 * arguments.hashCode() + operation;
  }
}
