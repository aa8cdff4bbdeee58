package org.catwalk.engine.explore;

import java.util.List;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.execution.UnrepeatableException;
import org.catwalk.engine.execution.Watchdog;
import org.catwalk.engine.partition.Partitioner;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.validation.Judge;
import org.catwalk.engine.validation.Validation;
import org.eclipse.jdt.annotation.Nullable;

/** Works through tasks in one lane. This is the loop that every sequence passes through. */
final class Harvester {
  /** A task is cut short after this many of the watchdog's ticks, so that results keep coming. */
  private static final int SLICE_TICKS = 3;

  private final Lane lane;
  private final Protocol protocol;
  private final Partitioner partitioner;
  private final Watchdog watchdog;
  private final int[] branches;
  private final @Nullable Judge judge;

  /** The one call of each operation that takes no arguments. */
  private final @Nullable Call[] plainCalls;

  Harvester(
      Exploration exploration,
      Lane lane,
      Watchdog watchdog,
      int[] branches,
      @Nullable Validation validation) {
    judge = validation == null ? null : validation.judge(lane);
    this.lane = lane;
    this.watchdog = watchdog;
    this.branches = branches;
    protocol = exploration.protocol();
    partitioner =
        new Partitioner(
            protocol, exploration.inputs(), exploration.program().points(), exploration.settings());
    plainCalls = new Call[protocol.size()];
    for (int operation = 0; operation < plainCalls.length; operation++) {
      Member member = protocol.member(operation);
      plainCalls[operation] =
          exploration.inputs().isPlain(operation) ? new Call(operation, member, List.of()) : null;
    }
  }

  Harvest harvest(Task task, Strikes strikes, boolean alone) {
    Cycle cycle = task.cycle();
    Harvest harvest = new Harvest(task, protocol.size(), strikes);
    RowRecorder recorder = new RowRecorder(lane, cycle, harvest, cycle.tested() ? judge : null);
    lane.configure(
        strikes, cycle.comparesStates() || cycle.budget().isSampling() || judge != null, alone);
    // What the initialiser covered belongs to the starts, and what other work covered, to no task.
    if (cycle.index() > 0) {
      lane.trace().takeCoverage(branches);
    }
    int deadline = watchdog.ticks() + SLICE_TICKS;
    Call[] path = new Call[cycle.index()];
    long prefix = task.from() / cycle.operations();
    long unit = task.from();
    do {
      long base = prefix * cycle.operations();
      int end = (int) Math.min(cycle.operations(), task.to() - base);
      if (cycle.budget().visits(prefix)) {
        int kept = task.prefixes().copy((int) (prefix - task.firstPrefix()), path);
        harvest.block.prefix(path, kept);
        end = extend(recorder, path, kept, prefix, (int) (unit - base), end, deadline);
      }
      unit = base + end;
      prefix++;
    } while (unit < task.to() && watchdog.ticks() < deadline);
    harvest.task = task.range(task.from(), unit);
    harvest.strikes = lane.strikes();
    harvest.covered.or(lane.trace().takeCoverage(branches));
    return harvest;
  }

  /** Tries a range of the cycle's operations after a prefix, and tells how far it got in time. */
  private int extend(
      RowRecorder recorder, Call[] path, int kept, long prefix, int from, int to, int deadline) {
    Cycle cycle = recorder.cycle;
    Counts counts = recorder.harvest.counts;
    try {
      lane.moveTo(path, kept);
      if (lane.isBloated()) {
        counts.bloated += from == 0 ? 1 : 0;
        return to;
      }
      recorder.moved();
      int next = from;
      do {
        int operation = cycle.firstOperation() + next++;
        Call plain = plainCalls[operation];
        if (lane.strikes().isOut(operation) || !cycle.budget().allows(operation, prefix)) {
          continue;
        } else if (plain != null) {
          recorder.plain(plain, lane.attempt(plain));
        } else {
          recorder.partitioned(
              operation, partitioner.partition(lane, operation, cycle.budget().allowance()));
        }
      } while (next < to && watchdog.ticks() < deadline);
      return next;
    } catch (UnrepeatableException e) {
      counts.unrepeatable++;
      return to;
    }
  }
}
