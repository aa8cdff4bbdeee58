package org.catwalk.engine.explore;

import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.partition.Partitioning;
import org.catwalk.engine.partition.Sample;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.engine.store.BlockWriter;
import org.catwalk.engine.validation.Judge;
import org.eclipse.jdt.annotation.Nullable;

/** Enters the calls that a lane makes into a harvest, and applies the strategy to each. */
final class RowRecorder {
  /** Deeper boundaries only repeat these with other numbers from the state. */
  private static final int BOUNDARY_CYCLES = 2;

  final Cycle cycle;
  final Harvest harvest;

  private final Lane lane;
  private final BlockWriter block;
  private final Counts counts;
  private final Evidence[] operations;
  private final @Nullable Judge judge;
  private final boolean comparing;
  private final boolean extending;

  RowRecorder(Lane lane, Cycle cycle, Harvest harvest, @Nullable Judge judge) {
    this.judge = judge;
    this.lane = lane;
    this.cycle = cycle;
    this.harvest = harvest;
    block = harvest.block;
    counts = harvest.counts;
    operations = harvest.operations.toArray(new Evidence[0]);
    comparing = cycle.comparesStates();
    extending = cycle.extension() != null;
    if (judge != null) {
      Budget budget = cycle.budget();
      judge.begin(
          block,
          harvest.judgement,
          operation ->
              budget.share(operation) < 1 ? budget.share(operation) * cycle.prefixes() : 0);
    }
  }

  /** The lane has moved to another prefix. */
  void moved() {
    if (judge != null) {
      judge.moved();
    }
  }

  /** For the call that the lane has just made, of an operation without arguments. */
  void plain(Call call, @Nullable Ending ending) {
    counts.samples++;
    Evidence evidence = operations[call.operation()];
    evidence.partitions = 1;
    evidence.states++;
    evidence.steps += lane.steps();
    if (ending != null && ending.strikes() > 0) {
      lane.strike(call.operation(), ending.strikes());
    }
    row(call, ending);
  }

  void partitioned(int operation, Partitioning partitioning) {
    Evidence evidence = operations[operation];
    evidence.states++;
    evidence.samples += partitioning.samples() - partitioning.optional();
    evidence.steps += partitioning.steps();
    evidence.partitions = Math.max(evidence.partitions, partitioning.partitions().size());
    counts.samples += partitioning.samples();
    counts.partialSurveys += partitioning.partial() ? 1 : 0;
    for (Partitioning.Partition partition : partitioning.partitions()) {
      Sample sample = partition.representative();
      counts.partitionSizes.merge(partition.size(), 1L, Long::sum);
      Call call = sample.isCutOff() ? sample.call() : choose(partitioning, sample);
      row(call, sample.isCutOff() ? sample.ending() : lane.attempt(call));
    }
    if (judge != null) {
      judge.widen(partitioning);
    }
    for (Sample sample : partitioning.surplus()) {
      Ending ending = sample.ending();
      report(ending == null ? null : ending.fault(), sample.call());
      report(sample.note(), sample.call());
    }
    for (int i = 0;
        i < partitioning.edges().size()
            && cycle.index() <= BOUNDARY_CYCLES
            && evidence.wantsBoundaries();
        i++) {
      evidence.boundaries.add(partitioning.edges().get(i).text());
    }
  }

  private Call choose(Partitioning partitioning, Sample representative) {
    if (judge != null) {
      return judge.choose(partitioning, representative);
    }
    return representative.call();
  }

  private void row(Call call, @Nullable Ending ending) {
    if (ending != null) {
      failedRow(call, ending);
    } else {
      nominalRow(call);
    }
    if (judge != null) {
      judge.mark(call, ending);
    }
  }

  private void nominalRow(Call call) {
    counts.nominal++;
    harvest.printout.add(lane.printout());
    report(lane.note(), call);
    Object outcome = lane.outcome(null);
    boolean varying = outcome != null && lane.isVarying();
    boolean extended = comparing ? compare(call) : extending;
    block.row(call, outcome, extended, varying);
    harvest.extended += extended ? 1 : 0;
  }

  private void failedRow(Call call, Ending ending) {
    counts.exceptions++;
    counts.failed += ending.fault() != null ? 1 : 0;
    report(ending.fault(), call);
    // Asked first, because wording a message may load a resource, and so read the clock.
    boolean varying = ending.completed() && lane.isVarying();
    block.row(call, lane.outcome(ending), false, varying);
    if (ending.completed()) {
      harvest.printout.add(lane.printout());
      report(lane.note(), call);
      if (cycle.probed()) {
        Evidence evidence = operations[call.operation()];
        evidence.threw = evidence.threw == null ? lane.sequence(call) : evidence.threw;
        if (evidence.changed == null && cycle.index() > 0 && lane.after() != lane.before()) {
          evidence.changed = lane.sequence(call);
        }
      }
    }
  }

  /** Looks at the state that a call left on returning, and tells whether to extend the sequence. */
  private boolean compare(Call call) {
    boolean start = cycle.index() == 0;
    if (start && lane.result() == null && call.member().kind() != Member.Kind.INITIALISER) {
      return false;
    }
    long state = lane.after();
    boolean changed = !start && state != lane.before();
    boolean isNew = start || changed && !lane.visited(state);
    if (cycle.probed()) {
      Evidence evidence = operations[call.operation()];
      evidence.returned = evidence.returned == null ? lane.sequence(call) : evidence.returned;
      evidence.changed =
          evidence.changed == null && changed ? lane.sequence(call) : evidence.changed;
    }
    if (isNew && cycle.ranksStates()) {
      harvest.arrivals.add(
          new Harvest.Arrival(state, call.operation(), block.rows(), block.position()));
    }
    Strategy strategy = cycle.extension();
    return extending
        && (isNew || strategy == Strategy.EXHAUSTIVE || strategy == Strategy.MUTATING && changed);
  }

  private void report(@Nullable Fault fault, Call call) {
    if (fault != null && !harvest.findings.containsKey(fault.cause())) {
      harvest.findings.put(fault.cause(), fault.finding(lane.sequence(call)));
    }
  }
}
