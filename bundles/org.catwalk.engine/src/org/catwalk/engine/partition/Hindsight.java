package org.catwalk.engine.partition;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.UnrepeatableException;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.instrument.Points;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds faults that need one call to store a particular value for a later call. To the call that
 * stores it such a value is like any other, so it is no partition, and no cycle goes on with it.
 */
public final class Hindsight {
  private static final int MOST_CALLS = 6_000;
  private static final int SAMPLES = 120;

  private final Protocol protocol;
  private final Inputs inputs;
  private final Points points;
  private final Partitioner partitioner;
  private final Lane lane;
  private final BitSet untaken;
  private final BiConsumer<Fault, Sequence> reporter;
  private final Map<Integer, List<Partitioning.Edge>> edges = new HashMap<>();
  private int calls;

  /** Clears each branch in {@code untaken} that it gets a call to take. */
  public Hindsight(
      Protocol protocol,
      Inputs inputs,
      Points points,
      Partitioner partitioner,
      Lane lane,
      BitSet untaken,
      BiConsumer<Fault, Sequence> reporter) {
    this.protocol = protocol;
    this.inputs = inputs;
    this.points = points;
    this.partitioner = partitioner;
    this.lane = lane;
    this.untaken = untaken;
    this.reporter = reporter;
  }

  /** Tries each method after a prefix, with other arguments for each of the prefix's calls. */
  public void revisit(Sequence prefix) {
    Call[] path = prefix.calls().toArray(new Call[0]);
    for (int position = path.length - 1; position >= 0; position--) {
      InputSpace stored = inputs.space(path[position].operation());
      for (int operation = protocol.starts();
          operation < protocol.size() && calls < MOST_CALLS;
          operation++) {
        InputSpace space = inputs.space(operation);
        if (stored != null
            && !stored.series().isEmpty()
            && space != null
            && !lane.strikes().isOut(operation)) {
          revisit(
              path,
              position,
              stored,
              new Call(operation, protocol.member(operation), space.typical()));
        }
      }
    }
  }

  private void revisit(Call[] path, int position, InputSpace space, Call last) {
    Call storing = path[position];
    List<Partitioning.Edge> known =
        edges.computeIfAbsent(storing.operation(), operation -> edgesAt(path, position));
    Set<List<Value>> admitted = new HashSet<>();
    Survey survey =
        new Survey(
            lane,
            storing.operation(),
            storing.member(),
            space,
            (call, familiar) ->
                attempt(path, position, call, last, admitted.contains(call.arguments())));
    survey.sample(storing.arguments());
    if (!survey.leads.isEmpty() && passesUntaken(survey.leads.element().hits())) {
      new Refiner(survey, points, SAMPLES, true).followLeads();
    }
    // The last value that a check admits is the likeliest to be one too many for a later call.
    for (Partitioning.Edge edge : known) {
      for (Object value : List.of(edge.below(), edge.above())) {
        List<Value> arguments =
            InputSpace.with(storing.arguments(), edge.parameter(), new Value.Literal(value));
        if (edge.refuses() && admitted.add(arguments)) {
          survey.sample(arguments);
        }
      }
    }
  }

  private List<Partitioning.Edge> edgesAt(Call[] path, int position) {
    if (!moveTo(Arrays.copyOf(path, position))) {
      return List.of();
    }
    Partitioning partitioning = partitioner.partition(lane, path[position].operation(), 0);
    calls += partitioning.samples();
    return partitioning.edges();
  }

  /**
   * A stored value that no code singled out or admitted is a bare argument, refused where it is
   * used, so what it causes is reported only after a branch that the cycles never took.
   */
  private @Nullable Ending attempt(
      Call[] path, int position, Call changed, Call last, boolean admitted) {
    calls++;
    Call[] other = path.clone();
    other[position] = changed;
    if (!moveTo(other)) {
      return Ending.UNBUILT;
    }

    Ending ending = lane.attempt(last);
    if (ending == Ending.UNBUILT) {
      return ending;
    }
    boolean singledOut = false;
    for (int probe : lane.trace().hits()) {
      singledOut |= untaken.get(probe);
      untaken.clear(probe);
    }
    Fault fault = ending == null ? lane.note() : ending.fault();
    if (fault != null && (singledOut || admitted)) {
      reporter.accept(fault, lane.sequence(last));
    }
    // Such a call is too dear to be a lead, and its strikes belong to another operation.
    calls += ending != null && ending.strikes() > 0 ? MOST_CALLS / 3 : 0;
    return ending != null && !ending.completed() ? Ending.UNBUILT : ending;
  }

  private boolean moveTo(Call[] path) {
    try {
      return calls < MOST_CALLS + SAMPLES && lane.tryMoveTo(path) && !lane.isBloated();
    } catch (UnrepeatableException e) {
      return false;
    }
  }

  /** Whether the call passed a condition or switch that has a way out which nothing has taken. */
  private boolean passesUntaken(int[] hits) {
    for (int probe : hits) {
      if (points.get(probe) instanceof Point.Branch taken) {
        for (int other : new int[] {untaken.previousSetBit(probe), untaken.nextSetBit(probe)}) {
          if (other >= 0
              && points.get(other) instanceof Point.Branch branch
              && branch.code() == taken.code()
              && branch.instruction() == taken.instruction()) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
