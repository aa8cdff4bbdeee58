package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Observers;
import org.catwalk.engine.observe.Results;
import org.catwalk.engine.oracle.Agenda;
import org.catwalk.engine.oracle.Effect;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.protocol.Permissions;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.engine.state.Hashing;
import org.catwalk.engine.store.BlockWriter;
import org.eclipse.jdt.annotation.Nullable;

/** One run's use of an oracle: replays it, has lanes judge their rows, and draws up the agenda. */
public final class Validation {
  final Protocol protocol;
  final Inputs inputs;
  final Ledger ledger;
  final CallSpeller speller;
  final Mismatches mismatches;
  final boolean metamorphic;
  private final Program program;
  private final TypeWords types;
  private final BiConsumer<String, Finding> findings;
  private final Stacks stacks;
  private final Observers observers;
  private final List<Candidate> doubtful = new ArrayList<>();

  /** Under METAMORPHIC, the states that the oracle's sequences and the questions so far reach. */
  private final Set<Long> states = new HashSet<>();

  private List<Question> unsent = new ArrayList<>();
  private Map<Long, Long> unsentRows = new HashMap<>();
  private long passed;
  private long failed;
  private int questions;

  /** The consumer is given each mismatch, after its cause. */
  public Validation(
      Program program,
      Protocol protocol,
      Inputs inputs,
      Settings settings,
      List<Entry> oracle,
      BiConsumer<String, Finding> findings) {
    this.program = program;
    this.protocol = protocol;
    this.inputs = inputs;
    this.findings = findings;
    metamorphic = settings.get(Settings.STRATEGY) == Strategy.METAMORPHIC;
    stacks = new Stacks(program);
    observers = new Observers(program, new Permissions(program, settings));
    types = new TypeWords(program, protocol);
    speller = new CallSpeller(types);
    CallReader reader = new CallReader(program, protocol, types);
    ledger = new Ledger(oracle, reader, speller, settings.get(Settings.HEAP));
    mismatches =
        new Mismatches(
            stacks,
            new Expectations(
                types, reader, new Results(program, Integer.MAX_VALUE, Integer.MAX_VALUE)));
  }

  /** Must come before any row is judged. */
  public void replay(Lane lane) {
    new Replay(lane, this).run();
    mismatches.publish(findings, unsent::add);
    mismatches.nameCulprits();
    ledger.root.tree().stream()
        .filter(known -> metamorphic && known.returned && known.is(Entry.Ruling.ACCEPTED))
        .forEach(known -> states.add(known.state));
    ledger.stale.forEach(
        (reason, entries) -> {
          entries.sort(Comparator.comparingInt(entry -> entry.calls().size()));
          String remark = reason + " (" + Words.count(entries.size(), "answer") + ")";
          unsent.add(
              new Question(
                  Question.Kind.STALE,
                  Hashing.of(reason),
                  null,
                  program.place(program.target(), 0),
                  entries,
                  remark));
        });
  }

  public Judge judge(Lane lane) {
    return new Judge(lane, this);
  }

  /** Takes in a task of a test cycle. Tasks must come in canonical order. */
  public void add(int cycle, BlockWriter block, Judgement judgement) {
    judgement.sideEffects.forEach(mismatches::add);
    mismatches.publish(findings, unsent::add);
    for (Candidate candidate : judgement.candidates.values()) {
      if (ledger.ask(candidate, cycle)) {
        if (candidate.doubtful() || candidate.likewise().stream().anyMatch(Candidate::doubtful)) {
          doubtful.add(candidate);
        } else {
          ask(
              candidate,
              candidate.entry(),
              candidate.likewise().stream().map(Candidate::entry).toList());
        }
      }
    }
    block.countMarks(
        (mark, rows) -> {
          passed += mark.verdict() == Verdict.PASSED ? rows : 0;
          failed += mark.verdict() == Verdict.FAILED ? rows : 0;
          if (mark.question() != 0) {
            unsentRows.merge(mark.question(), rows, Long::sum);
          }
        });
  }

  /** Ends a cycle: asks those doubtful questions whose outcomes prove to be steady. */
  public void settle(Lane lane) {
    mismatches.nameCulprits();
    Steadiness steadiness = steadiness(lane);
    for (Candidate candidate : doubtful) {
      Entry own = vetted(candidate, steadiness);
      List<Entry> likewise = new ArrayList<>();
      for (int i = 0; own != null && i < candidate.likewise().size(); i++) {
        Entry peer = vetted(candidate.likewise().get(i), steadiness);
        if (peer != null) {
          likewise.add(peer);
        }
      }
      if (own != null) {
        ask(candidate, own, likewise);
      }
    }
    doubtful.clear();
  }

  private static @Nullable Entry vetted(Candidate candidate, Steadiness steadiness) {
    Entry seen = candidate.entry();
    if (!candidate.doubtful()) {
      return seen;
    }
    String steady =
        seen.outcome().equals(steadiness.outcome(candidate.calls()))
            ? steadiness.steady(candidate.calls(), seen.outcome())
            : null;
    return steady == null
        ? null
        : new Entry(seen.calls(), steady, seen.ruling(), null, seen.effect());
  }

  private void ask(Candidate candidate, Entry own, List<Entry> likewise) {
    boolean joins =
        metamorphic && own.effect().equals(Effect.CHANGES) && !states.add(candidate.state());
    List<Entry> entries = new ArrayList<>(List.of(joins ? own.with(Effect.JOINS) : own));
    for (Entry entry : likewise) {
      entries.add(
          new Entry(entry.calls(), entry.outcome(), Entry.Ruling.LIKEWISE, null, entry.effect()));
    }
    Sequence sequence = new Sequence(candidate.calls());
    unsent.add(
        new Question(
            Question.Kind.NEW,
            Candidate.question(candidate.key(), candidate.entry().outcome()),
            sequence,
            stacks.start(sequence.last().member()),
            entries,
            candidate.remark()));
    questions++;
  }

  /** What has come up since this was last called. */
  public Agenda takeAgenda() {
    Agenda agenda = new Agenda(unsent, unsentRows);
    unsent = new ArrayList<>();
    unsentRows = new HashMap<>();
    return agenda;
  }

  /** The summary, with the oracle's verdicts and questions added. */
  public Summary addTo(Summary explored) {
    return explored.withVerdicts(passed, explored.failed() + failed, questions);
  }

  /** A sentence on the limit of questions, once that is reached. */
  public List<String> notes() {
    return ledger.isFull()
        ? List.of(
            "The oracle has room for no more answers, so longer sequences were not asked about. Raise Heap, or lower Test Depth.")
        : List.of();
  }

  Sight sight(Lane lane) {
    return new Sight(lane, program, types, new Queries(lane, program, observers));
  }

  Steadiness steadiness(Lane lane) {
    return new Steadiness(lane, program, sight(lane));
  }
}
