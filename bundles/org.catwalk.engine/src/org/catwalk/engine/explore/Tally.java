package org.catwalk.engine.explore;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.catwalk.engine.execution.Printout;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Reach;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.validation.Validation;
import org.eclipse.jdt.annotation.Nullable;

/** Adds up harvests, in canonical order, into the report. */
final class Tally {
  private final Exploration exploration;
  private final Protocol protocol;
  private final int[] branches;
  private final List<Evidence> operations = new ArrayList<>();
  private final List<Long> cycles = new ArrayList<>();
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final Counts counts = new Counts();
  private final Printout printout = new Printout();
  private final BitSet covered = new BitSet();
  private final List<String> cuts = new ArrayList<>();
  private int emptyCycle = -1;
  private long reached;
  private List<Row> reachRows = List.of();
  @Nullable Suite suite;

  /** Null below VALIDATION. */
  final @Nullable Validation validation;

  Tally(Exploration exploration, int[] branches) {
    this.exploration = exploration;
    this.branches = branches;
    protocol = exploration.protocol();
    Settings settings = exploration.settings();
    validation =
        settings.get(Settings.MODALITY).includes(Modality.VALIDATION)
            ? new Validation(
                exploration.program(),
                protocol,
                exploration.inputs(),
                settings,
                exploration.oracle(),
                this::add)
            : null;
    for (int i = 0; i < protocol.size(); i++) {
      operations.add(new Evidence());
    }
  }

  Evidence evidence(int operation) {
    return operations.get(operation);
  }

  void note(String cut) {
    cuts.add(cut);
  }

  void begin(Cycle cycle) {
    if (cycle.tested()) {
      cycles.add(0L);
      emptyCycle = emptyCycle < 0 && cycle.units() == 0 ? cycle.index() : emptyCycle;
    }
    if (cycle.budget().thinned() > 0 && (cycle.tested() || exploration.depth() < 0)) {
      cuts.add(
          "Cycle "
              + cycle.index()
              + " extends "
              + cycle.prefixes()
              + " sequences, so "
              + cycle.budget().thinned()
              + " of "
              + cycle.operations()
              + " operations were tried after only some of them (the dearest after 1 in "
              + cycle.budget().longestStride()
              + "). Raise Effort to try more.");
    }
  }

  void add(Harvest harvest) {
    for (int i = 0; i < operations.size(); i++) {
      operations.get(i).add(harvest.operations.get(i));
    }
    Cycle cycle = harvest.task.cycle();
    if (cycle.tested()) {
      cycles.set(cycle.index(), cycles.get(cycle.index()) + harvest.block.rows());
      counts.add(harvest.counts);
      printout.add(harvest.printout);
      covered.or(harvest.covered);
      harvest.findings.forEach(findings::putIfAbsent);
      if (validation != null) {
        validation.add(cycle.index(), harvest.block, harvest.judgement);
      }
    }
  }

  /** For a finding from outside the cycles, whose sequence may be shorter than theirs. */
  void add(String cause, Finding finding) {
    findings.merge(
        cause,
        finding,
        (known, other) -> other.statements().size() < known.statements().size() ? other : known);
  }

  /** Errors first. */
  List<Finding> findings() {
    List<Finding> sorted = new ArrayList<>(findings.values());
    sorted.sort(Comparator.comparing(Finding::severity));
    return sorted;
  }

  /** For each operation that ever changed the state, the first sequence in which it did. */
  List<Sequence> changes() {
    return operations.stream()
        .filter(evidence -> evidence.changed != null)
        .map(evidence -> Objects.requireNonNull(evidence.changed))
        .toList();
  }

  /** Takes in the reach phase. */
  void reached(long executed, List<Row> rows, IntPredicate taken) {
    reached = executed;
    reachRows = rows;
    IntStream.of(branches).filter(taken).forEach(covered::set);
  }

  private List<Place> uncovered() {
    Program program = exploration.program();
    return untaken().stream()
        .mapToObj(probe -> ((Point.Branch) program.points().get(probe)))
        .map(branch -> branch.code().at(branch.line()))
        .sorted(Comparator.comparingInt(Place::line))
        .toList();
  }

  BitSet untaken() {
    BitSet untaken = new BitSet();
    IntStream.of(branches).filter(probe -> !covered.get(probe)).forEach(untaken::set);
    return untaken;
  }

  void tookAllBut(BitSet untaken) {
    IntStream.of(branches).filter(probe -> !untaken.get(probe)).forEach(covered::set);
  }

  Report report(Status status, Strikes strikes) {
    List<Operation> described = new ArrayList<>();
    for (int i = 0; i < operations.size(); i++) {
      if (protocol.member(i).kind() != Member.Kind.INITIALISER) {
        described.add(
            operations
                .get(i)
                .describe(protocol.member(i), i < protocol.starts(), problem(i, status, strikes)));
      }
    }
    Summary summary =
        new Summary(
            counts.nominal,
            counts.exceptions,
            0,
            counts.failed,
            0,
            permutations(),
            counts.samples,
            covered.cardinality(),
            branches.length);
    return new Report(
        exploration.program().target(),
        protocol.type().raw().isEnum(),
        protocol.convention(),
        status,
        described,
        protocol.skipped(),
        List.copyOf(cycles),
        validation == null ? summary : validation.addTo(summary),
        partitionSizes(),
        new Reach(
            reached,
            reachRows,
            status == Status.RUNNING || exploration.depth() < 0 ? List.of() : uncovered()),
        findings(),
        suite,
        notes(status),
        printout.toString(),
        status == Status.RUNNING ? HeapGauge.use() : 0);
  }

  private @Nullable String problem(int operation, Status status, Strikes strikes) {
    Evidence evidence = operations.get(operation);
    if (strikes.isOut(operation)) {
      return "given up after it hung or ran away: fix it, or exclude it";
    } else if (evidence.partitions > 0) {
      return null;
    }
    String unbuildable = exploration.inputs().problem(operation);
    if (unbuildable != null
        || status != Status.COMPLETE
        || !exploration.settings().get(Settings.MODALITY).includes(Modality.SIMULATION)) {
      return unbuildable;
    }
    return evidence.states > 0
        ? "every way of building its arguments threw: give their types a simpler constructor or factory"
        : "no start gave an object to call it on: see how the starts ended";
  }

  private List<String> notes(Status status) {
    List<String> notes = new ArrayList<>(protocol.notes());
    notes.addAll(cuts);
    if (validation != null) {
      notes.addAll(validation.notes());
    }
    if (counts.partialSurveys > 0) {
      notes.add(
          "In deeper states, every value of each argument was tried, but not every pair. Raise Effort to try more.");
    }
    if (counts.bloated > 0) {
      notes.add(
          counts.bloated
              + " sequences were not extended, because a large argument made their state huge.");
    }
    if (counts.unrepeatable > 0) {
      notes.add(
          counts.unrepeatable
              + " sequences were not extended, because they ended differently when run again.");
    }
    if (emptyCycle == 1 && counts.nominal == 0) {
      notes.add("Every start threw, so no method could be called.");
    } else if (emptyCycle >= 0) {
      boolean whole = cuts.isEmpty() && counts.bloated + counts.unrepeatable == 0;
      notes.add(
          "Cycle "
              + emptyCycle
              + " is empty"
              + (whole ? ", so the class is explored completely." : "."));
    } else if (status == Status.COMPLETE && exploration.depth() >= 0) {
      notes.add("The run ended at Test Depth " + exploration.depth() + ".");
    }
    return notes;
  }

  /** An operation without arguments has one partition, of one sample, each time it is called. */
  private List<Report.PartitionSize> partitionSizes() {
    Map<Integer, Long> sizes = new TreeMap<>(counts.partitionSizes);
    long plain =
        counts.nominal
            + counts.exceptions
            - sizes.values().stream().mapToLong(Long::longValue).sum();
    if (plain > 0) {
      sizes.merge(1, plain, Long::sum);
    }
    return sizes.entrySet().stream()
        .map(size -> new Report.PartitionSize(size.getKey(), size.getValue()))
        .toList();
  }

  private BigInteger permutations() {
    long starts = 0;
    long methods = 0;
    for (int i = 0; i < operations.size(); i++) {
      starts += i < protocol.starts() ? operations.get(i).partitions : 0;
      methods += i < protocol.starts() ? 0 : operations.get(i).partitions;
    }
    BigInteger sum = BigInteger.ZERO;
    for (int cycle = 0; cycle < cycles.size(); cycle++) {
      sum = sum.multiply(BigInteger.valueOf(methods)).add(BigInteger.valueOf(starts));
    }
    return sum;
  }
}
