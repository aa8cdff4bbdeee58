package org.catwalk.engine.explore;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.execution.Watchdog;
import org.catwalk.engine.generation.SuiteMaker;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Observers;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.protocol.Permissions;
import org.catwalk.engine.reach.Inquest;
import org.catwalk.engine.reach.Reached;
import org.catwalk.engine.reach.Repertoire;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/** What follows the cycles: the reach phase and, under GENERATION, the choice of tests. */
final class Beyond {
  /** Budgets are in steps, of which some hundred million take a second. */
  private static final long EXPLORING = 12_000_000;

  private static final long FOR_EACH_BRANCH = 500_000;
  private static final long FOR_EACH_MUTANT = 300_000;
  private static final long MOST = 150_000_000;

  private final Exploration exploration;
  private final Program program;
  private final Settings settings;
  private final Watchdog watchdog;
  private final Tally tally;
  private final Seeds seeds;
  private final boolean generating;
  private @Nullable Lane judge;

  Beyond(Exploration exploration, Watchdog watchdog, Tally tally, Seeds seeds) {
    this.exploration = exploration;
    this.watchdog = watchdog;
    this.tally = tally;
    this.seeds = seeds;
    program = exploration.program();
    settings = exploration.settings();
    generating = settings.get(Settings.MODALITY).includes(Modality.GENERATION);
  }

  /** Whether the settings ask for anything after the cycles. */
  boolean isWanted() {
    return generating || settings.get(Settings.REACH) && exploration.depth() >= 0;
  }

  /** Its lanes are its own, so that nothing depends on what a lane of the cycles happened to do. */
  void run(Strikes strikes) {
    SearchProbes probes = new SearchProbes(settings, generating);
    Lane lane;
    try {
      lane = LaneStarter.start(exploration, watchdog, probes);
    } catch (LaneStarter.NotStartedException e) {
      tally.note(
          "The class's static initialiser can run only once, so nothing beyond the cycles was tried.");
      return;
    }
    lane.configure(Strikes.NONE, false, true);
    Permissions permissions = new Permissions(program, settings);
    Repertoire repertoire =
        new Repertoire(program, exploration.protocol(), exploration.inputs(), permissions);
    Inquest inquest = new Inquest(program, repertoire);
    Search search = new Search(program, settings, repertoire, new Player(lane), inquest);
    BitSet spared = spare(search, strikes);
    try {
      search.seed(seeds.spread());
      seeds.complete(search);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int[] branches = program.targetBranches();
    long effort = settings.get(Settings.REACH) ? settings.get(Settings.REACH_EFFORT) : 0;
    long work =
        effort
            * (generating
                ? Math.min(MOST, EXPLORING + FOR_EACH_BRANCH * branches.length)
                : EXPLORING);
    long seeded = search.executed();
    search.pursue(work, work / 2);
    Runnable judging =
        () ->
            inquest.judge(
                search,
                this::judge,
                (fault, sequence) -> tally.add(fault.cause(), fault.finding(sequence)));
    judging.run();
    if (generating) {
      SuiteMaker maker =
          new SuiteMaker(program, search, new Observers(program, permissions), spared);
      maker.avoid(tally.findings());
      work =
          Math.max(1, effort)
              * Math.min(MOST, EXPLORING + FOR_EACH_MUTANT * probes.mutants().size());
      maker.hunt(work, effort == 0 ? 0 : work / 3);
      judging.run();
      maker.avoid(tally.findings());
      tally.suite = maker.make(branches, probes.mutants());
    }
    if (effort > 0) {
      tally.reached(
          search.executed() - seeded,
          new Reached(search).rows(tally.untaken()),
          probe -> search.archive.isMet(Gauge.passing(probe)));
    }
  }

  /** Keeps the search from what hung or killed a worker before, and gives the mutants that did. */
  private BitSet spare(Search search, Strikes strikes) {
    BitSet mutants = new BitSet();
    for (Blame blame : exploration.supervision().blamed()) {
      if (blame.mutant() >= 0) {
        mutants.set(blame.mutant());
      } else {
        search.avoid(blame.sequence());
      }
    }
    strikes
        .byOperation()
        .forEach(
            (operation, count) -> {
              if (count >= Strikes.COSTLY
                      && strikes.banned().stream().noneMatch(call -> call.operation() == operation)
                  || count >= Strikes.OUT) {
                search.ban(exploration.protocol().member(operation));
              }
            });
    strikes.banned().forEach(search::ban);
    return mutants;
  }

  private Lane judge() {
    Lane lane = judge;
    if (lane == null) {
      lane = LaneStarter.start(exploration, watchdog, null);
      lane.configure(Strikes.NONE, false, true);
      judge = lane;
    }
    return lane;
  }
}
