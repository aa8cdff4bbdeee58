package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.oracle.Effect;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.partition.Partitioning;
import org.catwalk.engine.partition.Sample;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.state.Hashing;
import org.catwalk.engine.store.BlockWriter;
import org.catwalk.engine.store.Mark;
import org.catwalk.engine.store.Thrown;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Marks the rows that one lane makes, and notes those that the oracle can neither find nor predict.
 */
public final class Judge {
  final Lane lane;
  final Ledger ledger;
  final Course course;

  /** The candidates of the operation that is being tried. */
  final List<Candidate> fresh = new ArrayList<>();

  private final Sight sight;
  private final Peers peers;
  private BlockWriter block = new BlockWriter(0, 0);
  private Judgement judgement = new Judgement();
  private Sightings sightings = new Sightings();
  private IntToDoubleFunction tried = operation -> 0;

  /** Whether neither the oracle nor any question can say anything of what follows the prefix. */
  private boolean beyond;

  /** Stands for all that a mark depends on, but the call and its outcome. */
  private long circumstances;

  Judge(Lane lane, Validation validation) {
    this.lane = lane;
    ledger = validation.ledger;
    course = new Course(lane, validation);
    sight = validation.sight(lane);
    peers = new Peers(this, validation.inputs);
  }

  /**
   * Begins a task.
   *
   * @param thinned for an operation that the budget tries after only some prefixes, how many; else
   *     0
   */
  public void begin(BlockWriter rows, Judgement found, IntToDoubleFunction thinned) {
    block = rows;
    judgement = found;
    tried = thinned;
    sightings = new Sightings();
    course.forget();
  }

  /** The lane has moved to a prefix. */
  public void moved() {
    course.follow();
    Course.Level level = course.level();
    Case drift = level.drift();
    long key = level.spot().key();
    beyond = level.quiet() && ledger.find(key) == null && !ledger.isAsked(key);
    circumstances =
        (level.quiet() ? 1 : 0) + (drift == null ? 0 : 2L + 2L * drift.call().operation());
  }

  /**
   * The call to make for a partition: its representative, unless the oracle knows another member.
   */
  public Call choose(Partitioning partitioning, Sample representative) {
    // An answer whose line was deleted is asked for again, since longer ones rest on it.
    Case known = beyond ? null : ledger.find(course.key(representative.call()));
    return beyond || known != null && known.entry == null
        ? representative.call()
        : peers.choose(partitioning, representative);
  }

  /** Ends an operation whose partitions have been chosen from and marked. */
  public void widen(Partitioning partitioning) {
    peers.widen(partitioning);
    fresh.clear();
  }

  /** Marks the row of the lane's last call. Nothing else can be asked of that call afterwards. */
  public void mark(Call call, @Nullable Ending ending) {
    if (beyond || !isSound(lane, ending)) {
      block.mark(0);
      return;
    }
    long key = course.key(call);
    long sighting = Hashing.mix(key + circumstances, sight.glance(ending));
    int mark = sightings.get(sighting);
    if (mark < 0) {
      mark = block.number(judge(call, ending, key));
      sightings.put(sighting, mark);
    }
    block.mark(mark);
  }

  /** Whether the call ended by itself, and in no way that is a finding whatever an oracle says. */
  static boolean isSound(Lane lane, @Nullable Ending ending) {
    return (ending == null || ending.completed() && ending.fault() == null) && lane.note() == null;
  }

  private Mark judge(Call call, @Nullable Ending ending, long key) {
    Case known = ledger.find(key);
    Entry entry = known == null ? null : known.entry;
    if (entry == null && ledger.isFull() && !ledger.isAsked(key)) {
      return Mark.UNCHECKED;
    }
    // Where a rejected outcome is still there, a row that ends otherwise says nothing new.
    boolean open =
        (known == null || known.verdict == Verdict.UNCHECKED && !known.varies)
            && !course.level().quiet()
            && !ledger.isAsked(key)
            && !judgement.candidates.containsKey(key)
            && !isLeftOut(call);
    Candidate seen = open ? see(call, ending) : null;
    String outcome = seen == null ? sight.outcome(call, ending) : seen.entry().outcome();
    Verdict verdict = entry == null ? Verdict.UNCHECKED : entry.judge(outcome);
    if (known != null && known.varies) {
      return Mark.UNCHECKED;
    } else if (verdict == Verdict.PASSED) {
      return Mark.PASSED;
    } else if (known != null && entry != null && verdict == Verdict.FAILED) {
      return failure(known, entry, call, outcome);
    } else if (seen != null) {
      judgement.candidates.put(key, seen);
      if (!call.arguments().isEmpty()) {
        fresh.add(seen);
      }
    }
    return new Mark(Verdict.UNCHECKED, Candidate.question(key, outcome));
  }

  private Mark failure(Case known, Entry entry, Call call, String outcome) {
    Case drift = course.level().drift();
    if (known.verdict == Verdict.FAILED) {
      return new Mark(Verdict.FAILED, known.question);
    } else if (drift == null || known.verdict != Verdict.PASSED || lane.isVarying()) {
      // Something that is no part of a state, such as a file, has made the difference.
      return Mark.UNCHECKED;
    }
    if (drift.tainted) {
      // The state was wrong before the call that failed to restore it, and that is reported.
      return Mark.FAILED;
    }
    judgement.sideEffects.add(
        new Mismatches.SideEffect(drift, lane.sequence(call), entry, outcome));
    return new Mark(Verdict.FAILED, Mismatches.question(drift));
  }

  /** Any change to the code can move the budget's choice of prefixes, which is no cause to ask. */
  private boolean isLeftOut(Call call) {
    double prefixes = tried.applyAsDouble(call.operation());
    return prefixes > 0
        && 2.0 * ledger.surveyed(lane.prefix().size(), call.operation()) >= prefixes
        && peers.siblings(call.operation()).isEmpty();
  }

  /** Describes the lane's last call, which must be sound. */
  Candidate see(Call call, @Nullable Ending ending) {
    Course.Step step = course.step(call);
    Spot from = step.from();
    int length = lane.prefix().size();
    long response = call.arguments().isEmpty() ? 0 : response(ending);
    long state = ending == null ? lane.exactlyAfter() : 0;
    int loop = from.positionOf(state);
    Effect effect =
        ending != null
            ? Effect.ENDS
            : loop >= 0 ? Effect.loop(from.position() + 1, loop) : Effect.CHANGES;
    String remark =
        ending != null && lane.outcome(ending) instanceof Thrown thrown
            ? thrown.text().substring(ending.label().length()).replaceFirst("^: ", "")
            : "";
    String outcome = sight.outcome(call, ending);
    List<Call> calls = from.followedBy(step.call());
    Entry entry = new Entry(course.texts(calls), outcome, Entry.Ruling.ACCEPTED, null, effect);
    return new Candidate(
        step.key(),
        calls,
        entry,
        remark,
        state,
        lane.isVarying() || from.position() + 1 < length,
        response,
        new ArrayList<>());
  }

  /**
   * Equal for last calls that took the same branches, ended alike, and changed the state or not.
   */
  long response(@Nullable Ending ending) {
    long response = Hashing.mix(lane.trace().signature(), ending == null ? 0 : ending.identity());
    return lane.prefix().isEmpty() || lane.after() == lane.before() ? response : ~response;
  }
}
