package org.catwalk.engine.laws;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;

/** Chooses the sequences whose objects are checked against each other. */
public final class Specimens {
  private static final int FROM_EACH_CYCLE = 24;
  private static final int FROM_STARTS = 60;

  private final List<Sequence> states = new ArrayList<>();
  private int cycle = -1;
  private long offered;

  /** Offers a sequence that reached a new state. It takes a cycle's first, then ever fewer. */
  public void offer(int inCycle, Supplier<Sequence> sequence) {
    offered = inCycle == cycle ? offered + 1 : 0;
    cycle = inCycle;
    if (offered < FROM_EACH_CYCLE || offered % (Long.highestOneBit(offered) / 2) == 0) {
      states.add(sequence.get());
    }
  }

  /** Those that were taken, in canonical order. */
  public List<Sequence> states() {
    return states;
  }

  /**
   * Shortest first. Objects that differ in one argument of their start are what shows a field that
   * {@code equals} and {@code hashCode} disagree on, yet they share a partition, so they are added.
   */
  List<Sequence> all(Protocol protocol, Inputs inputs) {
    Set<Call> starts = new LinkedHashSet<>();
    for (int n = 0; n < FROM_STARTS; n++) {
      for (int operation = 0; operation < protocol.starts(); operation++) {
        InputSpace space = inputs.space(operation);
        for (int i = 0;
            space != null && i < space.typical().size() && starts.size() < FROM_STARTS;
            i++) {
          starts.add(
              new Call(
                  operation,
                  protocol.member(operation),
                  InputSpace.with(space.typical(), i, space.typical(i, n))));
        }
      }
    }
    for (int operation = 0; operation < protocol.starts(); operation++) {
      InputSpace space = inputs.space(operation);
      for (int i = 0;
          space != null && i < space.typical().size() && starts.size() < 2 * FROM_STARTS;
          i++) {
        for (Value value : awkward(space.series().get(i))) {
          starts.add(
              new Call(
                  operation,
                  protocol.member(operation),
                  InputSpace.with(space.typical(), i, value)));
        }
      }
    }
    List<Sequence> all = new ArrayList<>(states);
    for (Call start : starts) {
      all.add(new Sequence(List.of(start)));
    }
    all.sort(Comparator.comparingInt(sequence -> sequence.calls().size()));
    return all;
  }

  /**
   * Values whose difference overflows or is rounded away, and decimals equal but for their scale.
   */
  private static List<Value> awkward(List<Value> series) {
    Object first =
        series.get(0) instanceof Value.Literal literal ? literal.constant() : series.get(0);
    List<Object> constants =
        first instanceof Integer
            ? List.of(2_000_000_000, -2_000_000_000)
            : first instanceof Long
                ? List.of(3_000_000_000L, (1L << 32) + 1)
                : first instanceof Double ? List.of(1.5, 2.5) : List.of();
    List<Value> values = new ArrayList<>(constants.stream().map(Value.Literal::new).toList());
    for (Value value : series) {
      if (value instanceof Value.Made made
          && made.maker().declarer().equals("java.math.BigDecimal")
          && made.arguments().equals(List.of(new Value.Literal(0.5)))) {
        values.add(new Value.Made(made.maker(), List.of(new Value.Literal(1.0))));
      }
    }
    return values;
  }
}
