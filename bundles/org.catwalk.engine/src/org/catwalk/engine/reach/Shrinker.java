package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.inputs.Series;
import org.catwalk.engine.partition.Simplicity;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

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
    unloop();
    for (int size = Integer.highestOneBit(calls.size()); size > 0; size /= 2) {
      for (int from = calls.size() - size;
          from >= 0;
          from = Math.min(from - size, calls.size() - size)) {
        if (!attempt(Edits.without(calls, from, from + size)) && size == 1) {
          bypass(from);
        }
      }
    }
    condense();
    return calls;
  }

  /** Where the last call is a loop, the turn that matters becomes a call of its own. */
  private void unloop() {
    List<Call> whole = calls;
    int last = whole.size() - 1;
    if (whole.get(last).times() > 1) {
      long turns =
          Plainer.bisect(
              0,
              whole.get(last).times(),
              times ->
                  keeps.test(
                      Stream.concat(
                              whole.stream().limit(last),
                              Stream.of(Edits.repeated(whole.get(last), (int) times)))
                          .toList()));
      calls = Edits.peeled(whole, (int) turns - 1);
    }
  }

  /** Tries one loop in place of all that comes between the first call and the last. */
  private void condense() {
    List<Call> between =
        List.copyOf(calls.subList(Math.min(1, calls.size()), Math.max(1, calls.size() - 1)));
    int turns = between.stream().mapToInt(Call::times).sum();
    Call last = calls.get(calls.size() - 1);
    Set<Call> tried = new HashSet<>();
    for (int i = 0;
        i < between.size()
            && between.size() > 1
            && turns > 2
            && last.uses().length() <= 1
            && tried.size() < 6;
        i++) {
      Call once = Edits.turn(between.get(i), 0);
      if (once.uses().length() <= 1
          && once.arguments().size() == once.passed().size()
          && tried.add(once)) {
        for (int times : new int[] {turns, turns - 1, turns + 1, turns / 2 + 1}) {
          if (attempt(
                  List.of(
                      calls.get(0),
                      Edits.repeated(Edits.counting(once, value -> true), times),
                      last))
              || attempt(List.of(calls.get(0), Edits.repeated(once, times), last))) {
            return;
          }
        }
      }
    }
  }

  /** With as plain values as will do. */
  public List<Call> simplify() {
    for (int position = 0; position < calls.size(); position++) {
      int at = position;
      // Values that differ from turn to turn show a mixed-up order.
      if (calls.get(at).times() > 1) {
        put(at, Edits.counting(calls.get(at), value -> true));
      }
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
        if (call.operation() >= 0 && i < call.passed().size()) {
          Shape type = repertoire.operation(call.operation()).parameters().get(i);
          List<Value> used =
              calls.subList(0, at).stream()
                  .filter(earlier -> earlier.operation() == call.operation())
                  .map(earlier -> earlier.arguments().get(index))
                  .toList();
          Value typical =
              used.contains(value) && value instanceof Value.Literal
                  ? Series.typical(
                      repertoire.values(type).isEmpty() ? used : repertoire.values(type),
                      i + used.size())
                  : typical(type, value, i);
          if (typical != null && (typical.equals(value) || accepts.test(typical))) {
            value = typical;
            if (type.raw().isPrimitive()
                || Nature.isValue(type.raw())
                || Nature.isJdk(type.raw()) && type.arguments().isEmpty()) {
              continue;
            }
          }
          value =
              value instanceof Value.Literal || value instanceof Value.Counter
                  ? value
                  : unwrapped(
                      value.equals(typical) ? value : fromSeries(value, type, accepts),
                      type,
                      accepts);
        }
        Plainer.simplify(value, accepts);
      }
    }
    unrollShortLoops();
    return calls;
  }

  /**
   * What ordinary use would pass, where the value is not that already: for numbers, 1, 2, 3 in
   * turn.
   */
  private @Nullable Value typical(Shape type, Value value, int parameter) {
    List<Value> series = repertoire.values(type);
    if (series.isEmpty() || value instanceof Value.Earlier || value instanceof Value.Counter) {
      return null;
    } else if (value instanceof Value.Literal literal) {
      Number number = Numbers.of(value);
      boolean ordinary =
          literal.constant() instanceof String text
              ? text.matches("[a-e]")
              : number == null
                  || number.doubleValue() >= 1 && number.doubleValue() <= 9
                  || literal.constant() instanceof Character;
      return ordinary || literal.constant() instanceof String && !literal.constant().equals("")
          ? null
          : Series.typical(series, parameter);
    }
    return Series.typical(series, 0);
  }

  private Value fromSeries(Value value, Shape type, Predicate<Value> accepts) {
    double cost = Simplicity.cost(value);
    return repertoire.values(type).stream()
        .limit(5)
        .filter(other -> Simplicity.cost(other) < cost)
        .filter(accepts)
        .findFirst()
        .orElse(value);
  }

  /** A list that nothing changes needs no copy around it. */
  private static Value unwrapped(Value best, Shape type, Predicate<Value> accepts) {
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
        || Edits.mayExplode(candidate)
        || candidate.stream()
            .anyMatch(
                call ->
                    call.times() > 1
                        && Value.any(
                            call.arguments(),
                            value -> value instanceof Value.Made made && made.adjusts()))
        || candidate.get(candidate.size() - 1).times() > 1
        || tries++ > MOST_TRIES
        || !keeps.test(candidate)) {
      return false;
    }
    calls = candidate;
    return true;
  }
}
