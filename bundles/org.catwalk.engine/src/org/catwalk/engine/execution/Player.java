package org.catwalk.engine.execution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.engine.checks.Crashes;
import org.catwalk.engine.hooks.ScratchFolder;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.results.Outcome;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.state.Fingerprinter;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Runs whole sequences in a lane, keeping every result. It saves no state on the way and judges
 * nothing, so it suits sequences that share no prefix. What it tells holds until the next call.
 */
public final class Player {
  /** Starting a call costs about as much as this many steps of the user's code. */
  private static final int STEPS_PER_CALL = 40;

  private static final int STEPS_PER_THROW = 60;
  private static final int STEPS_PER_STALL = 20_000_000;
  private static final int STEPS_PER_WAIT = 500_000;

  /** What each further turn of a loop may take. */
  private static final int STEPS_PER_TURN = 200;

  private static final Call[] NO_CALLS = {};

  private final Lane lane;
  private final Sandbox sandbox;
  private final List<Call> calls = new ArrayList<>();
  private @Nullable Object[] results = new Object[64];
  private @Nullable Throwable thrown;
  private int raisedAt;
  private boolean spoilt;
  private long work;
  private long path;
  private final List<List<Member>> asked = new ArrayList<>();

  /** The objects that were arguments, of calls or of stubs. */
  private final List<@Nullable Object> passed = new ArrayList<>();

  private final Fingerprinter fingerprinter = new Fingerprinter(Integer.MAX_VALUE);
  private long steps = 1_000_000;

  public Player(Lane lane) {
    this.lane = lane;
    sandbox = lane.sandbox;
  }

  public Lane lane() {
    return lane;
  }

  /** Sets the steps that each call may take. */
  public void allow(long stepsEach) {
    steps = stepsEach;
  }

  public long allowed() {
    return steps;
  }

  /** Holds for the sequences that begin from now on. */
  public void setClimate(Climate climate) {
    sandbox.world.climate = climate;
  }

  /** Runs calls from fresh statics, until one does not return. Tells whether all did. */
  public boolean play(List<Call> sequence) {
    while (true) {
      int classEvents = sandbox.classEvents;
      lane.enter();
      lane.moveTo(NO_CALLS, 0);
      boolean returned = playOn(sequence);
      // The first use of a class must leave no mark on a sequence.
      if (classEvents == sandbox.classEvents) {
        return returned;
      }
    }
  }

  /** Runs calls with the static fields as the last sequence left them. */
  public boolean playOn(List<Call> sequence) {
    Arrays.fill(results, 0, calls.size(), null);
    calls.clear();
    asked.clear();
    passed.clear();
    path = 0;
    thrown = null;
    spoilt = false;
    Gauge gauge = sandbox.trace.gauge;
    if (gauge != null) {
      gauge.clear();
    }
    for (int i = 0; i < sequence.size(); i++) {
      if (!add(sequence.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Makes one more call, even after one that threw. Tells whether it returned. */
  public boolean add(Call call) {
    int position = calls.size();
    if (position == results.length) {
      results = Arrays.copyOf(results, 2 * position);
    }
    Trace trace = sandbox.trace;
    Gauge gauge = trace.gauge;
    if (gauge != null) {
      gauge.at(position);
    }
    long limit = steps + STEPS_PER_TURN * (call.times() - 1);
    lane.played = calls;
    trace.record(gauge != null);
    Object result = lane.caller.call(call, results, limit, false);
    trace.record(false);
    lane.played = null;
    calls.add(call);
    results[position] = result;
    thrown = trace.thrown();
    raisedAt = sandbox.world.raisedAt;
    work +=
        thrown instanceof Abort abort && abort.reason() == Abort.Reason.WAITS ? STEPS_PER_WAIT : 0;
    work +=
        thrown instanceof OutOfMemoryError
                || thrown instanceof Abort late && late.reason() == Abort.Reason.CLOCK
            ? STEPS_PER_STALL
            : 0;
    path = 31 * path + trace.signature();
    passed.add(lane.caller.passed);
    for (Collaborators.Request request : lane.requests()) {
      while (asked.size() <= position) {
        asked.add(new ArrayList<>());
      }
      asked.get(position).add(request.method());
      passed.addAll(List.of(request.method().name(), request.arguments()));
    }
    work +=
        STEPS_PER_CALL
            + Math.max(0, Math.min(limit, trace.stepsTaken()))
            + (thrown == null ? 0 : STEPS_PER_THROW);
    spoilt =
        thrown instanceof Abort
            || sandbox.world.isExhaustion(thrown)
            || thrown instanceof LinkageError
            || sandbox.world.refusal != null
            || !lane.caller.built
            || usesNull(call);
    return thrown == null && !spoilt;
  }

  /** A test that means null should say so. */
  private boolean usesNull(Call call) {
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.arguments().get(i) instanceof Value.Earlier earlier
          && results[earlier.call()] == null) {
        return true;
      }
    }
    return call.member().hasReceiver()
        ? results[call.receiver()] == null
        : call.member().kind() == Member.Kind.INNER_CONSTRUCTOR
            && call.arguments().get(0) instanceof Value.Null;
  }

  /** The calls that were made, the one that threw included. */
  public List<Call> calls() {
    return calls;
  }

  public @Nullable Object result(int position) {
    return results[position];
  }

  /** What the last call threw. */
  public @Nullable Throwable thrown() {
    return thrown;
  }

  /** The probe of the instruction at which that was made. */
  public int raisedAt() {
    return raisedAt;
  }

  /** Whether the user's own code made what the last call threw, as a throw statement does. */
  public boolean threwDeliberately() {
    Throwable failure = thrown;
    return failure != null
        && (sandbox.program.points().get(raisedAt) instanceof Point.Site site && site.makesObject()
            || !Crashes.isCandidate(failure));
  }

  /** How the last call ended, in words. */
  public Outcome outcome() {
    Throwable failure = thrown;
    Object result = results[calls.size() - 1];
    String message = failure == null ? null : inspect(() -> Descriptions.message(failure));
    String text =
        failure != null
            ? "throws "
                + failure.getClass().getSimpleName()
                + (message == null ? "" : ": " + Descriptions.brief(message))
            : result != null
                ? new Descriptions().of(result)
                : calls.get(calls.size() - 1).member().result().isVoid() ? "void" : "null";
    return new Outcome(failure == null, text, false, lane.isVarying());
  }

  /** For each call, the methods that it called on stubs; empty if none called any. */
  public List<List<Member>> asked() {
    return asked.isEmpty() ? List.of() : List.copyOf(asked);
  }

  /** A hash of the branches that each call took. */
  public long path() {
    return path;
  }

  /** A hash of the branches that the last call took. */
  public long lastPath() {
    return sandbox.trace.signature();
  }

  /** A hash of all that the sequence gave, passed and threw, and of the static fields. */
  public long fingerprint() {
    Throwable failure = thrown;
    List<@Nullable Object> roots = new ArrayList<>(Arrays.asList(results).subList(0, calls.size()));
    roots.addAll(passed);
    roots.add(failure == null ? null : inspect(failure::toString));
    work += STEPS_PER_CALL * roots.size() + fingerprinter.takeElements() / 16;
    return fingerprinter.of(roots.toArray()) + sandbox.statics.fingerprint();
  }

  /** A hash of one result's state, and of the static fields. */
  public long fingerprint(int position) {
    return fingerprinter.of(results[position]) + sandbox.statics.fingerprint();
  }

  /** The names of what the sequence has put into the working folder, outside a test's own. */
  public Set<String> strayFiles() {
    String[] names = wroteFiles() ? ScratchFolder.PATH.toFile().list() : null;
    return names == null
        ? Set.of()
        : Stream.of(names).filter(name -> !name.matches("test\\d+")).collect(Collectors.toSet());
  }

  /** Whether no test can hold the last call: it was cut off, refused an action, or never made. */
  public boolean isSpoilt() {
    return spoilt;
  }

  /** Whether the last call's arguments could be built. */
  public boolean wasMade() {
    return lane.caller.built && !usesNull(calls.get(calls.size() - 1));
  }

  /** How many turns of the last call's repetition returned. */
  public int turns() {
    return lane.caller.turns;
  }

  /** Whether the sequence has read the clock or randomness. */
  public boolean readsChance() {
    LaneWorld.Moment moment = sandbox.world.moment();
    return moment.nanos() != 0 || moment.random() != 0;
  }

  public boolean startedThreads() {
    return sandbox.world.moment().threads() > 0;
  }

  private boolean wroteFiles() {
    return sandbox.world.moment().files();
  }

  /** Whether the sequence has used any static field that can change. */
  public boolean usesStatics() {
    return sandbox.statics.count() > 0;
  }

  /** Zero while every static field has its initial content. */
  public long staticsFingerprint() {
    return sandbox.statics.fingerprint();
  }

  /** All that this player has done, in steps. */
  public long work() {
    Gauge gauge = sandbox.trace.gauge;
    return work + (gauge == null ? 0 : 2 * gauge.readings());
  }

  /** Counts work that was done on its results. */
  public void charge(long moreWork) {
    work += moreWork;
  }

  /** Looks at results in a way that may run the user's code; null when that fails. */
  public <T> @Nullable T inspect(Supplier<@Nullable T> inspection) {
    sandbox.trace.begin(steps);
    try {
      return inspection.get();
    } catch (RuntimeException | Abort | StackOverflowError | LinkageError | AssertionError e) {
      return null;
    } finally {
      sandbox.trace.end(0);
    }
  }
}
