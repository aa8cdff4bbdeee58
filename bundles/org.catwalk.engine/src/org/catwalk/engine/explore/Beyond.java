package org.catwalk.engine.explore;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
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
import org.catwalk.engine.reach.Allowance;
import org.catwalk.engine.reach.Inquest;
import org.catwalk.engine.reach.Reached;
import org.catwalk.engine.reach.Repertoire;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/** What follows the cycles: the reach phase and, under GENERATION, the choice of tests. */
final class Beyond {
  /** Budgets are in steps, of which some fifty million take a second. */
  private static final long LEAST = 8_000_000;

  private static final long MOST_TO_REACH = 250_000_000;
  private static final long MOST_TO_HUNT = 300_000_000;

  /** A class file has room for not many more methods, and nobody reads that many. */
  private static final int MOST_EXPORTED = 5_000;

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
    int[] branches = program.targetBranches();
    BitSet initial = lane.trace().takeCoverage(branches);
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

    long effort = settings.get(Settings.REACH) ? settings.get(Settings.REACH_EFFORT) : 0;
    long work =
        effort
            * (generating
                ? LEAST + budget(branches.length, MOST_TO_REACH - LEAST)
                : budget(branches.length, 4 * LEAST));
    long seeded = search.executed();
    boolean overdue =
        reach(
            search,
            work,
            effort,
            IntStream.of(branches).filter(probe -> !initial.get(probe)).toArray());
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
      long most = Math.max(1, effort) * budget(probes.mutants().size() * 2L / 3, MOST_TO_HUNT);
      Allowance hunting = new Allowance(search.player, most, most / 3);
      maker.hunt(hunting);
      overdue |= hunting.isOverdue();
      judging.run();
      maker.avoid(tally.findings());
      if (settings.get(Settings.EVERY_SEQUENCE)) {
        maker.include(every());
      }
      tally.suite =
          maker.make(
              tally.changes().stream().map(Seeds::callsOf).toList(),
              branches,
              initial,
              probes.mutants());
    }
    if (overdue) {
      tally.note(
          "Calls into the JDK or a library were so slow that the clock ended the search, and another run may differ.");
    }
    if (effort > 0) {
      tally.reached(
          search.executed() - seeded,
          new Reached(search).rows(tally.untaken()),
          probe -> search.archive.isMet(Gauge.passing(probe)));
    }
  }

  /** Tells whether the clock ended it. Once every branch is taken, little is left to find. */
  private boolean reach(Search search, long work, long effort, int[] branches) {
    Allowance allowance = new Allowance(search.player, work, work / 2);
    search.pursue(
        allowance,
        () -> {
          if (IntStream.of(branches)
              .allMatch(probe -> search.archive.isMet(Gauge.passing(probe)))) {
            allowance.hurry(effort * (generating ? LEAST : LEAST / 4));
          }
        });
    return allowance.isOverdue();
  }

  private List<List<Call>> every() {
    try {
      List<List<Call>> first = seeds.first(MOST_EXPORTED + 1);
      if (first.size() > MOST_EXPORTED) {
        tally.note(
            "Only the first "
                + Words.number(MOST_EXPORTED)
                + " sequences got tests of their own. Lower Test Depth, or include fewer operations.");
      }
      return first.subList(0, Math.min(MOST_EXPORTED, first.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A larger class has more goals, and more ways of missing each. */
  private static long budget(long goals, long most) {
    return Math.min(most, LEAST + 100 * goals * goals * goals);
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
