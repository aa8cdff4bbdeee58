package org.catwalk.engine.reach;

import java.util.BitSet;
import java.util.List;
import org.catwalk.engine.partition.Simplicity;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;

/**
 * A sequence that has run, and what it showed that helps to change it.
 *
 * @param objects the positions of the calls that gave an object worth calling
 * @param results the numbers and texts that its calls gave
 * @param compared what some of its conditions compared
 * @param asked for each call, the methods that it called on stubs
 * @param cost lower for a sequence that is shorter and easier to read
 */
public record Attempt(
    List<Call> calls,
    boolean threw,
    BitSet objects,
    List<Object> results,
    List<Gauge.Compared> compared,
    List<List<Member>> asked,
    double cost) {

  /** Its calls up to a position. */
  Attempt upTo(int position) {
    if (position + 1 >= calls.size()) {
      return this;
    }
    List<Call> first = calls.subList(0, position + 1);
    return new Attempt(
        first, false, objects.get(0, position + 1), results, compared, asked, cost(first, false));
  }

  /** The last call may have thrown something that nobody meant it to. */
  public static double cost(List<Call> calls, boolean stumbled) {
    double cost = stumbled ? 1000 : 0;
    for (Call call : calls) {
      cost += 10 + Math.log1p(Simplicity.cost(call.arguments())) / 2;
    }
    return cost;
  }
}
