package org.catwalk.engine.explore;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.laws.ObjectLaws;
import org.catwalk.engine.laws.Specimens;
import org.catwalk.engine.oracle.Agenda;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.engine.store.Block;
import org.catwalk.engine.store.BlockFile;
import org.catwalk.engine.validation.Validation;
import org.catwalk.engine.wire.Blame;
import org.catwalk.engine.wire.Message;

/** Runs one class through its cycles, and reports as it goes. */
public final class Explorer {
  private static final long REPORT_NANOS = 150_000_000;

  /** What is checked apart from the cycles is checked early, so that a run cut short has it too. */
  private static final int LAWS_CYCLE = 3;

  private final Exploration exploration;
  private final BlockFile file;
  private final Listener listener;

  private final Tally tally;
  private final Crew crew;
  private final Specimens specimens = new Specimens();
  private final ObjectLaws laws;
  private final Seeds seeds;
  private StateSet states = new StateSet();
  private long reportedAt;
  private boolean unreported;

  /** Hears of everything that the supervisor must. */
  public interface Listener {
    void hear(Message message) throws IOException;
  }

  public Explorer(Exploration exploration, BlockFile file, Listener listener) {
    this.exploration = exploration;
    this.file = file;
    this.listener = listener;
    seeds = new Seeds(file);
    int[] branches = exploration.program().targetBranches();
    tally = new Tally(exploration, branches);
    crew = new Crew(exploration, branches, tally.validation);
    laws =
        new ObjectLaws(
            exploration.program(),
            exploration.protocol(),
            exploration.supervision().documentation(),
            tally::add);
  }

  public void run() throws CannotRunException, IOException, InterruptedException {
    Status status = Status.COMPLETE;
    if (exploration.settings().get(Settings.MODALITY).includes(Modality.SIMULATION)) {
      requireStart();
      report(Status.RUNNING);
      Guard.awaitArmed();
      try {
        int cycles = runCycles();
        Beyond beyond = new Beyond(exploration, crew.watchdog, tally, seeds);
        if (beyond.isWanted()) {
          report(Status.RUNNING);
          listener.hear(new Message.Began(cycles));
          Strikes strikes = crew.strikes();
          crew.run(lane -> beyond.run(strikes));
        }
      } catch (OutOfMemoryError | BlockFile.FullException e) {
        states = new StateSet();
        status = Status.MEMORY;
        tally.note(
            e instanceof OutOfMemoryError
                ? "The worker's heap ran low. Raise Heap, or lower Test Depth."
                : "The disk that holds temporary files ran low. Free some space, or lower Test Depth.");
      }
    }
    report(status);
  }

  private void requireStart() throws CannotRunException {
    Protocol protocol = exploration.protocol();
    if (IntStream.range(0, protocol.starts())
        .allMatch(start -> exploration.inputs().problem(start) != null)) {
      throw new CannotRunException(
          exploration.program().target()
              + " cannot be made, since "
              + protocol.member(0).signature()
              + " has "
              + exploration.inputs().problem(0)
              + ".");
    }
  }

  /** Tells how many there were. */
  private int runCycles() throws IOException, InterruptedException {
    List<Message.Stored> previous = List.of();
    long prefixes = 1;
    for (int index = 0; ; index++) {
      Cycle cycle =
          Cycle.plan(exploration, index, prefixes, operation -> tally.evidence(operation).cost());
      listener.hear(new Message.Began(index));
      if (index == 0) {
        replayOracle();
      }
      tally.begin(cycle);
      crew.begin(new Frontier(cycle, file, previous));
      previous = new ArrayList<>();
      prefixes = 0;
      for (long done = 0; done < cycle.units(); ) {
        Harvest harvest = crew.next(REPORT_NANOS / 2_000_000);
        if (harvest != null) {
          commit(harvest, previous);
          prefixes += harvest.extended;
          done = harvest.task.to();
        }
        if (unreported
            && (System.nanoTime() - reportedAt > REPORT_NANOS || done == cycle.units())) {
          report(Status.RUNNING);
        }
      }
      Validation validation = tally.validation;
      if (validation != null) {
        validate(validation::settle);
      }
      if (index == Math.min(LAWS_CYCLE, exploration.depth())) {
        checkLaws();
      }
      if (cycle.extension() == null) {
        return index + 1;
      }
    }
  }

  private void commit(Harvest harvest, List<Message.Stored> blocks) throws IOException {
    Cycle cycle = harvest.task.cycle();
    if (!harvest.arrivals.isEmpty()) {
      rank(harvest, cycle);
    }
    if (harvest.block.rows() > 0) {
      Message.Stored stored = file.append(cycle.index(), harvest.block);
      blocks.add(stored);
      if (cycle.tested()) {
        listener.hear(stored);
        seeds.add(stored, harvest.covered);
      }
    }
    tally.add(harvest);
    unreported = true;
  }

  /**
   * Finds the rows that are the first to reach their states, which only canonical order can tell.
   */
  private void rank(Harvest harvest, Cycle cycle) {
    Block.Reader rows = cycle.probed() ? new Block(harvest.block.toBytes()).reader() : null;
    for (Harvest.Arrival arrival : harvest.arrivals) {
      if (!states.add(arrival.fingerprint())) {
        if (cycle.extension() == Strategy.METAMORPHIC) {
          harvest.block.withdraw(arrival.position());
          harvest.extended--;
        }
      } else if (rows != null) {
        Evidence evidence = tally.evidence(arrival.operation());
        evidence.discovered =
            evidence.discovered == null ? rows.sequence(arrival.row()) : evidence.discovered;
        specimens.offer(cycle.index(), () -> rows.sequence(arrival.row()));
      }
    }
  }

  private void replayOracle() throws InterruptedException {
    Validation validation = tally.validation;
    if (validation != null) {
      int[] branches = exploration.program().targetBranches();
      validate(
          lane -> {
            // Coverage is that of the initialiser and the cycles, as it is without an oracle.
            BitSet untaken = tally.untaken();
            untaken.andNot(lane.trace().takeCoverage(branches));
            validation.replay(lane);
            lane.trace().takeCoverage(branches);
            tally.tookAllBut(untaken);
          });
    }
  }

  private void validate(Consumer<Lane> work) throws InterruptedException {
    Strikes strikes = crew.strikes();
    crew.run(
        lane -> {
          lane.configure(strikes, true, true);
          lane.moveTo(new Call[0], 0);
          work.accept(lane);
        });
    unreported = true;
  }

  private void checkLaws() throws InterruptedException {
    List<Blame> blamed =
        exploration.supervision().blamed().stream()
            .filter(blame -> !blame.inSearch() && blame.sequence().last().operation() < 0)
            .toList();
    for (Blame blame : blamed) {
      Fault fault = Fault.of(blame);
      tally.add(fault.cause(), fault.finding(blame.sequence()));
    }
    if (blamed.isEmpty() && laws.applies()) {
      crew.run(lane -> laws.check(lane, specimens, exploration.inputs()));
    }
  }

  private void report(Status status) throws IOException {
    Validation validation = tally.validation;
    Agenda agenda = validation == null ? Agenda.EMPTY : validation.takeAgenda();
    listener.hear(new Message.Progress(tally.report(status, crew.strikes()), agenda));
    reportedAt = System.nanoTime();
    unreported = false;
  }
}
