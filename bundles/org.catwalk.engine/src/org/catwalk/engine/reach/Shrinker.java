package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.partition.Simplicity;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;

/** Makes a sequence as short and plain as it can be while it keeps some property. */
public final class Shrinker {
  private static final int MOST_TRIES = 600;

  private final Repertoire repertoire;
  private final Predicate<List<Call>> keeps;
  private List<Call> calls;
  private int tries;

  public Shrinker(Repertoire repertoire, List<Call> calls, Predicate<List<Call>> keeps) {
    this.repertoire = repertoire;
    this.calls = calls;
    this.keeps = keeps;
  }

  /** With as few calls as will do. */
  public List<Call> shorten() {
    for (int size = Integer.highestOneBit(calls.size()); size > 0; size /= 2) {
      for (int from = calls.size() - size;
          from >= 0;
          from = Math.min(from - size, calls.size() - size)) {
        if (!attempt(Edits.without(calls, from, from + size)) && size == 1) {
          bypass(from);
        }
      }
    }
    return calls;
  }

  /** With as plain values as will do. */
  public List<Call> simplify() {
    for (int position = 0; position < calls.size(); position++) {
      int at = position;
      for (int index = calls.get(at).arguments().size() - 1;
          index >= calls.get(at).passed().size();
          index--) {
        List<Value> rest = new ArrayList<>(calls.get(at).arguments());
        Value extra = rest.remove(index);
        if (!(extra instanceof Value.Injection)) {
          put(
              at,
              extra instanceof Value.Repeat
                  ? Edits.repeated(calls.get(at), 1)
                  : calls.get(at).with(rest));
        }
      }
      for (int i = 0; i < calls.get(at).arguments().size(); i++) {
        int index = i;
        Call call = calls.get(at);
        Predicate<Value> accepts =
            value -> put(at, call.with(InputSpace.with(call.arguments(), index, value)));
        Value value = call.arguments().get(i);
        if (call.operation() >= 0
            && i < call.passed().size()
            && !(value instanceof Value.Literal)) {
          value =
              fromSeries(
                  value, repertoire.operation(call.operation()).parameters().get(i), accepts);
        }
        Plainer.simplify(value, accepts);
      }
    }
    unrollShortLoops();
    return calls;
  }

  private Value fromSeries(Value value, Shape type, Predicate<Value> accepts) {
    double cost = Simplicity.cost(value);
    Value best =
        repertoire.values(type).stream()
            .limit(5)
            .filter(other -> Simplicity.cost(other) < cost)
            .filter(accepts)
            .findFirst()
            .orElse(value);
    // A list that nothing changes needs no copy around it.
    boolean copy =
        best instanceof Value.Made made
            && made.maker().declarer().equals("java.util.ArrayList")
            && made.arguments().size() == 1
            && type.raw().isAssignableFrom(List.class);
    return copy && accepts.test(best.parts().get(0)) ? best.parts().get(0) : best;
  }

  /**
   * Lets later calls use an earlier object of the same type, in place of the one that a call gave.
   */
  private void bypass(int position) {
    TypeName type = calls.get(position).member().typing().result();
    for (int other = 0; other < position && position < calls.size() - 1; other++) {
      int instead = other;
      if (!type.isVoid()
          && calls.get(other).times() == 1
          && calls.get(other).member().typing().result().equals(type)) {
        List<Call> redirected =
            calls.stream()
                .map(call -> call.renumbered(old -> old == position ? instead : old))
                .toList();
        if (!redirected.equals(calls)
            && attempt(Edits.without(redirected, position, position + 1))) {
          return;
        }
      }
    }
  }

  private void unrollShortLoops() {
    for (int position = 0; position < calls.size(); position++) {
      Call loop = calls.get(position);
      if (loop.times() == 2 || loop.times() == 3) {
        List<Call> unrolled = new ArrayList<>(calls);
        unrolled.set(position, Edits.turn(loop, 0));
        for (int turn = 1; turn < loop.times(); turn++) {
          Edits.insert(unrolled, position + turn, Edits.turn(loop, turn));
        }
        attempt(unrolled);
      }
    }
  }

  private boolean put(int position, Call call) {
    List<Call> changed = new ArrayList<>(calls);
    changed.set(position, call);
    return attempt(changed);
  }

  private boolean attempt(List<Call> candidate) {
    if (candidate.isEmpty()
        || candidate.get(candidate.size() - 1).times() > 1
        || tries++ > MOST_TRIES
        || !keeps.test(candidate)) {
      return false;
    }
    calls = candidate;
    return true;
  }
}
