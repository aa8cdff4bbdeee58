package org.catwalk.engine.execution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.store.Described;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One thread's way of trying calls. It stands at a prefix, and each call that it tries starts from
 * that prefix's state. What it tells of a call holds until the next one.
 */
public final class Lane {
  /** Most calls need far fewer steps, and most that need more were passed too large a number. */
  private static final long FIRST_STEPS = 100_000;

  private static final long STEPS_PER_MILLISECOND = 100_000;
  private static final BitSet NOTHING = new BitSet();

  private final Sandbox sandbox;
  private final Supervision supervision;
  private final Trace trace;
  private final LaneWorld world;
  private final Caller caller;
  private final Trail trail;
  private final Exceptions exceptions;
  private final Runaways runaways;
  private final Stacks stacks;
  private final Descriptions descriptions = new Descriptions();
  private final Set<Long> worldlyCalls = new HashSet<>();
  private final long timeoutMillis;
  private final boolean hasBlame;

  private Strikes strikes = Strikes.NONE;
  private @Nullable Call running;
  private @Nullable Object result;
  private @Nullable Fault note;

  /**
   * Must be made on the thread that will use it.
   *
   * @param reusable whether a later call could take this result as an argument
   */
  public Lane(
      Program program,
      Settings settings,
      int operations,
      Predicate<Object> reusable,
      Supervision supervision) {
    this.supervision = supervision;
    sandbox = new Sandbox(program, settings.get(Settings.TREE_DEPTH));
    trace = sandbox.trace;
    world = sandbox.world;
    caller = new Caller(sandbox, operations);
    timeoutMillis =
        Math.min(settings.get(Settings.CALL_TIMEOUT), Long.MAX_VALUE / STEPS_PER_MILLISECOND);
    world.patienceMillis = timeoutMillis;
    trail = new Trail(sandbox, settings.get(Settings.TREE_DEPTH), this::replay, reusable);
    exceptions = new Exceptions(sandbox, supervision.documentation());
    runaways = new Runaways(program, trace);
    stacks = new Stacks(program);
    hasBlame = !supervision.blamed().isEmpty();
    Thread.currentThread().setContextClassLoader(sandbox.loader);
    Guard.enter(world);
  }

  /** Sets what holds for a stretch of work. Moving to a prefix must follow. */
  public void configure(Strikes known, boolean fingerprinting, boolean alone) {
    strikes = known;
    trail.setFingerprinting(fingerprinting);
    world.alone = alone;
  }

  /** Goes to the state after a path, whose first {@code kept} calls were in the last one too. */
  public void moveTo(Call[] path, int kept) {
    trail.moveTo(path, kept);
  }

  /** Makes a call. Null when it returned. */
  public @Nullable Ending attempt(Call call) {
    return attempt(call, NOTHING);
  }

  /**
   * Makes a call. Null when it returned.
   *
   * @param familiar the probes passed by smaller inputs that returned in this state
   */
  public @Nullable Ending attempt(Call call, BitSet familiar) {
    note = null;
    if (hasBlame) {
      for (Blame blame : supervision.blamed()) {
        if (blame.sequence().calls().equals(sequence(call).calls())) {
          result = null;
          return runaways.fatal(blame);
        }
      }
    }
    boolean counts = run(call, FIRST_STEPS, false);
    return counts && trace.thrown() == null && world.refusal == null
        ? null
        : examine(call, familiar, counts);
  }

  /** What the last call returned. */
  public @Nullable Object result() {
    return result;
  }

  /** The last call's ending or result, as a block stores it. */
  public @Nullable Object outcome(@Nullable Ending ending) {
    Object value = result;
    if (ending != null) {
      return exceptions.describe(ending);
    } else if (value == null || Descriptions.isLiteral(value)) {
      return value;
    }
    return new Described(value == trail.results[0] ? "this" : descriptions.of(value));
  }

  /** The action that the guard refused during the last call, if any. */
  public @Nullable Fault note() {
    return note;
  }

  /** Whether the sequence has read the clock, randomness or an identity hash. */
  public boolean isVarying() {
    return world.moment().varying();
  }

  /** The fingerprint of the state before the last call. */
  public long before() {
    return trail.before();
  }

  /** The fingerprint of the state that the last call left. */
  public long after() {
    return trail.after(result);
  }

  /** Whether the prefix passed through the state, or ends in it. */
  public boolean visited(long fingerprint) {
    return trail.visited(fingerprint);
  }

  /** Whether a huge number in the prefix has made a state too big to be worth extending. */
  public boolean isBloated() {
    return trail.stateSize() > 30_000 && Provocation.of(trail.calls()).magnitude() >= 10_000;
  }

  public List<Call> prefix() {
    return trail.calls();
  }

  /** What a call of the prefix gave, where a later call could take it as an argument. */
  public @Nullable Object earlierResult(int call) {
    return trail.results[call];
  }

  public Sequence sequence(Call last) {
    List<Call> calls = new ArrayList<>(trail.calls());
    calls.add(last);
    return new Sequence(calls);
  }

  public Trace trace() {
    return trace;
  }

  public Strikes strikes() {
    return strikes;
  }

  public void strike(int operation, int count) {
    strikes = strikes.against(operation, count);
  }

  /** Runs the class's static initialiser, and tells what it threw. */
  public @Nullable Throwable initialise(Member initialiser) {
    replay(new Call(-1, initialiser, List.of()));
    Throwable thrown = trace.thrown();
    world.rewind(LaneWorld.Moment.FIRST);
    return thrown;
  }

  /** Whether any call has used the scratch folder, which all lanes share. */
  public boolean hasWrittenFiles() {
    return world.everWroteFiles;
  }

  /** Makes a call on objects that are no part of the prefix. */
  @Nullable
  Object callApart(Call call, @Nullable Object[] earlier) {
    return call(call, earlier, timeoutMillis * STEPS_PER_MILLISECOND, true);
  }

  int raisedAt() {
    return world.raisedAt;
  }

  /**
   * For the watchdog: changes whenever the lane gets anywhere; negative outside the user's code.
   */
  long heartbeat() {
    return caller.running ? trace.call() + sandbox.classEvents() : -1;
  }

  /** For the watchdog. An operation that has hung once gets less time; an initialiser gets more. */
  long patienceMillis() {
    Call call = running;
    if (trace.inInitialiser()) {
      return 5 * timeoutMillis;
    }
    return call != null && strikes.of(call.operation()) >= Strikes.COSTLY
        ? timeoutMillis / 4
        : timeoutMillis;
  }

  /** For the watchdog, about a call that does not even answer an interrupt. */
  void reportStuck(Abort abort) {
    Call call = Objects.requireNonNull(running);
    supervision.stuck(
        new Blame(
            sequence(call),
            FindingKind.HANG,
            stacks.innermost(abort.getStackTrace(), call.member()),
            "The call " + abort.getMessage()));
  }

  /** Whether this run of the call counts: the first to need a class or a JDK service may differ. */
  private boolean run(Call call, long steps, boolean tracing) {
    trail.prepare();
    int classEvents = sandbox.classEvents();
    LaneWorld.Moment moment = world.moment();
    result = call(call, trail.results, steps, tracing);
    return classEvents == sandbox.classEvents()
        && (moment == world.moment() || !worldlyCalls.add(trace.signature() + call.operation()));
  }

  private @Nullable Object replay(Call call) {
    Object value = callApart(call, trail.results);
    leaveIfCrowded(trace.thrown());
    return value;
  }

  private @Nullable Object call(
      Call call, @Nullable Object[] earlier, long steps, boolean tracing) {
    if (supervision.isCareful()) {
      supervision.announce(
          new Blame(
              sequence(call),
              FindingKind.EXIT,
              stacks.start(call.member()),
              "The call kills the JVM"));
    }
    running = call;
    return caller.call(call, earlier, steps, tracing || sandbox.program.readsStackTraces());
  }

  /** Runs the call again, with more steps or with stack traces, until its ending is clear. */
  private @Nullable Ending examine(Call call, BitSet familiar, boolean firstCounts) {
    long steps = FIRST_STEPS;
    boolean tracing = false;
    for (boolean counts = firstCounts; ; counts = run(call, steps, tracing)) {
      Throwable thrown = trace.thrown();
      leaveIfCrowded(thrown);
      if (thrown instanceof Abort abort
          && steps == FIRST_STEPS
          && (abort.reason() == Abort.Reason.STEPS || abort.reason() == Abort.Reason.SIZE)) {
        Ending ending = runaways.early(abort, call, familiar, strikes);
        if (ending != null || !caller.built && Provocation.of(call).magnitude() > 1_000) {
          return ending != null && caller.built ? banned(call, ending) : Ending.UNBUILT;
        }
        steps = timeoutMillis * STEPS_PER_MILLISECOND;
      } else if (thrown instanceof Abort
          || thrown instanceof StackOverflowError
          || thrown instanceof OutOfMemoryError) {
        return ranAway(thrown, call, familiar);
      } else if (!caller.built) {
        return Ending.UNBUILT;
      } else {
        if (thrown instanceof LinkageError) {
          Exceptions.refuseIfUnlinked(call, thrown);
        }
        Ending ending =
            thrown == null || !counts
                ? null
                : exceptions.ending(call, thrown, trail.calls(), tracing);
        if (counts && (thrown == null || ending != null)) {
          noteRefusal(call);
          return ending;
        }
        tracing |= counts;
      }
    }
  }

  private Ending ranAway(Throwable thrown, Call call, BitSet familiar) {
    result = null;
    trail.release();
    Ending ending = runaways.judge(thrown, trail.calls(), call, familiar);
    if (thrown instanceof Abort abort
        && abort.reason() == Abort.Reason.STEPS
        && ending.fault() != null
        && trace.loop() != 0) {
      strikes = strikes.withEndlessLoop(trace.loop());
    }
    banned(call, ending);
    return caller.built ? ending : Ending.UNBUILT;
  }

  private Ending banned(Call call, Ending ending) {
    if (ending.strikes() > 0 && !call.arguments().isEmpty()) {
      strikes = strikes.banning(call);
    }
    return ending;
  }

  private void noteRefusal(Call call) {
    LaneWorld.Refusal refusal = world.refusal;
    if (refusal != null) {
      Place place = stacks.innermost(refusal.stack(), call.member());
      note =
          Fault.at(
              FindingKind.BLOCKED_ACTION,
              place,
              "CatWalk refused to " + Descriptions.brief(refusal.action()),
              "");
    }
  }

  private void leaveIfCrowded(@Nullable Throwable thrown) {
    if (!world.alone
        && (thrown instanceof OutOfMemoryError
            || thrown instanceof Abort abort && abort.reason() == Abort.Reason.CROWDED)) {
      trail.release();
      throw new CrowdedException();
    }
  }
}
