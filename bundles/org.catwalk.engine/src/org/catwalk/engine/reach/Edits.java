package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;

/** Changes to a list of calls that keep its references to earlier results right. */
public final class Edits {
  private static final int MOST_PASSINGS = 6;

  private Edits() {}

  /** The new call's own references must already be right. */
  public static void insert(List<Call> calls, int position, Call call) {
    for (int i = position; i < calls.size(); i++) {
      calls.set(i, calls.get(i).renumbered(old -> old < position ? old : old + 1));
    }
    calls.add(position, call);
  }

  /** Without some calls, and without those that use their results. */
  public static List<Call> without(List<Call> calls, BitSet removed) {
    BitSet gone = (BitSet) removed.clone();
    int[] positions = new int[calls.size()];
    List<Call> rest = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      if (gone.get(i) || !gone.isEmpty() && calls.get(i).uses().intersects(gone)) {
        gone.set(i);
      } else {
        positions[i] = rest.size();
        rest.add(rest.size() == i ? calls.get(i) : calls.get(i).renumbered(old -> positions[old]));
      }
    }
    return rest;
  }

  public static List<Call> without(List<Call> calls, int from, int to) {
    BitSet removed = new BitSet();
    removed.set(from, to);
    return without(calls, removed);
  }

  /** The call in a loop of so many turns; for one turn, the call alone. */
  public static Call repeated(Call call, int times) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    arguments.removeIf(Value.Repeat.class::isInstance);
    if (times > 1) {
      arguments.add(new Value.Repeat(times));
    }
    return times > 1
        ? call.with(List.copyOf(arguments))
        : turn(call.with(List.copyOf(arguments)), 0);
  }

  /**
   * Whether an object might be added to itself so often that it fills the heap, where no step sees
   * it.
   */
  static boolean mayExplode(List<Call> calls) {
    int passings = 0;
    for (Call call : calls) {
      for (Value argument : call.arguments()) {
        passings +=
            argument instanceof Value.Earlier && call.member().hasReceiver() ? call.times() : 0;
      }
    }
    return passings > MOST_PASSINGS;
  }

  /** For a loop: with some of its numbers and strings counting up. */
  static Call counting(Call call, Predicate<Value> chosen) {
    return call.with(
        Value.rewrite(
            call.arguments(),
            value ->
                value instanceof Value.Literal literal
                        && (literal.constant() instanceof Integer
                            || literal.constant() instanceof Long
                            || literal.constant() instanceof Double
                            || literal.constant() instanceof String)
                        && chosen.test(value)
                    ? new Value.Counter(literal.constant())
                    : value));
  }

  /** One turn of a loop, as a call of its own. */
  public static Call turn(Call call, int turn) {
    return call.with(
        Value.rewrite(
            call.arguments().stream().filter(value -> !(value instanceof Value.Repeat)).toList(),
            value ->
                value instanceof Value.Counter counter
                    ? new Value.Literal(counter.at(turn))
                    : value));
  }

  /**
   * With a loop that is the last call ended after so many turns, and the next as a call of its own.
   */
  static List<Call> peeled(List<Call> calls, int turns) {
    List<Call> changed = new ArrayList<>(calls);
    Call loop = changed.remove(changed.size() - 1);
    if (turns > 0) {
      changed.add(repeated(loop, turns));
    }
    changed.add(turn(loop, turns));
    return changed;
  }
}
