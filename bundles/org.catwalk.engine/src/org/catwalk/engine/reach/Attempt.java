package org.catwalk.engine.reach;

import java.util.BitSet;
import java.util.List;
import org.catwalk.engine.partition.Simplicity;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;

/**
 * A sequence that has run, and what it showed that helps to change it.
 *
 * @param objects the positions of the calls that gave an object worth calling
 * @param results the numbers and texts that its calls gave
 * @param compared what some of its conditions compared
 * @param asked for each call, the methods that it called on stubs
 * @param inside the position of the first call that only the class's own package could make
 * @param cost lower for a sequence that is shorter and easier to read
 */
public record Attempt(
    List<Call> calls,
    boolean threw,
    BitSet objects,
    List<Object> results,
    List<Gauge.Compared> compared,
    List<List<Member>> asked,
    int inside,
    double cost) {
  /** What it costs to end in an exception, which shows nothing of the branches before it. */
  static final int THROW = 40;

  /** What it costs to go behind the public members. */
  public static final int INTRUSION = 400;

  /** What it costs to end in an exception that nobody meant to throw. */
  public static final int STUMBLE = 2000;

  /** Its calls up to a position. */
  Attempt upTo(int position) {
    if (position + 1 >= calls.size()) {
      return this;
    }
    List<Call> first = calls.subList(0, position + 1);
    return new Attempt(
        first,
        false,
        objects.get(0, position + 1),
        results,
        compared,
        asked,
        inside,
        cost(first) + (inside <= position ? INTRUSION : 0));
  }

  /** For their number and their arguments. */
  public static double cost(List<Call> calls) {
    double cost = 0;
    for (Call call : calls) {
      cost += (call.times() > 1 ? 25 : 10) + Math.log1p(Simplicity.cost(call.arguments())) / 2;
      // A stub, and each of its answers, takes lines of its own.
      for (Value argument : call.arguments()) {
        cost += argument instanceof Value.Stub ? 15 : argument instanceof Value.Answer ? 8 : 0;
      }
    }
    return cost;
  }
}
