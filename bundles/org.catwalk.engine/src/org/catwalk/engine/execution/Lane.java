package org.catwalk.engine.execution;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.hooks.ThreadHooks;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.protocol.Protocol;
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
  private static final BitSet NOTHING = new BitSet();
  private static final long QUERY_STEPS = 1_000_000;

  final Sandbox sandbox;
  final Caller caller;
  final Supervision supervision;

  private final Trail trail;
  private final Trial trial;
  private final Exceptions exceptions;
  private final Descriptions descriptions = new Descriptions();
  private final boolean hasBlame;
  private final boolean searching;

  /** The calls before the running one, while a player makes it. */
  @Nullable List<Call> played;

  /**
   * Must be made on the thread that will use it.
   *
   * @param reusable whether a later call could take this result as an argument
   */
  public Lane(
      Program program,
      Settings settings,
      Protocol protocol,
      Predicate<Object> reusable,
      Supervision supervision,
      boolean sampling,
      @Nullable SearchProbes probes) {
    this.supervision = supervision;
    searching = probes != null;
    sandbox = new Sandbox(program, settings, sampling, probes);
    caller = new Caller(sandbox, protocol.size());
    trail = new Trail(sandbox, caller, settings.get(Settings.TREE_DEPTH), reusable);
    exceptions = new Exceptions(sandbox, supervision.documentation());
    trial = new Trial(sandbox, caller, trail, exceptions);
    hasBlame = !supervision.blamed().isEmpty();
    enter();
  }

  /** Makes this the lane of the current thread, which may have several. */
  public void enter() {
    if (ThreadHooks.world() != sandbox.world) {
      Thread.currentThread().setContextClassLoader(sandbox.loader);
      Guard.enter(sandbox.world);
    }
  }

  /** From now on, notes the contents of what each call is passed. */
  public void watchArguments() {
    caller.watchesArguments = true;
  }

  /** The arrays, collections and sinks that the last call was passed and changed, by position. */
  public Map<Integer, Object> changedArguments() {
    return caller.passed.length == 0 ? Map.of() : caller.changedArguments();
  }

  /** What stubs received during the last call. */
  public List<Collaborators.Request> requests() {
    return caller.collaborators.log();
  }

  /** Runs the class's static initialiser, and tells what it threw. */
  public @Nullable Throwable initialise(Member initialiser) {
    caller.replay(new Call(-1, initialiser, List.of()), trail.results);
    sandbox.world.rewind(LaneWorld.Moment.FIRST);
    return sandbox.trace.thrown();
  }

  /** Sets what holds for a stretch of work. Moving to a prefix must follow. */
  public void configure(Strikes known, boolean fingerprinting, boolean alone) {
    trial.strikes = known;
    trail.setFingerprinting(fingerprinting);
    sandbox.world.alone = alone;
    caller.announcer = supervision.isCareful() ? this::announce : null;
  }

  /** Goes to the state after a path, whose first {@code kept} calls were in the last one too. */
  public void moveTo(Call[] path, int kept) {
    trail.moveTo(path, kept);
  }

  /**
   * Goes along a path that may never have been run. False when one of its calls does not return.
   */
  public boolean tryMoveTo(Call[] path) {
    int kept = 0;
    while (kept < Math.min(path.length, prefix().size()) && prefix().get(kept) == path[kept]) {
      kept++;
    }
    trail.moveTo(Arrays.copyOf(path, kept), kept);
    for (int i = kept; i < path.length; i++) {
      if (strikes().bars(path[i])
          || attempt(path[i]) != null
          || i == 0 && result() == null && path[0].member().kind() != Member.Kind.INITIALISER) {
        return false;
      }
      trail.moveTo(Arrays.copyOf(path, i + 1), i);
    }
    return true;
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
    for (int i = 0; hasBlame && i < supervision.blamed().size(); i++) {
      Blame blame = supervision.blamed().get(i);
      if (blame.sequence().last().equals(call) && blame.sequence().equals(sequence(call))) {
        return trial.recall(blame);
      }
    }
    return trial.attempt(call, familiar);
  }

  /** What the last call returned. */
  public @Nullable Object result() {
    return trial.result;
  }

  /** The last call's ending or result, as a block stores it. */
  public @Nullable Object outcome(@Nullable Ending ending) {
    Object value = trial.result;
    if (ending != null) {
      return exceptions.describe(ending);
    } else if (!requests().isEmpty()) {
      return new Described(
          Descriptions.brief(
              (value == null ? "" : descriptions.of(value) + ", ")
                  + caller.collaborators.describe(descriptions)));
    } else if (value == null || Descriptions.isLiteral(value)) {
      return value;
    }
    return new Described(value == trail.results[0] ? "this" : descriptions.of(value));
  }

  /** The action that the guard refused during the last call, if any. */
  public @Nullable Fault note() {
    return trial.note;
  }

  /** What the last call printed. */
  public Printout printout() {
    return sandbox.world.printout;
  }

  /** Whether the sequence has read the clock, randomness or an identity hash. */
  public boolean isVarying() {
    return sandbox.world.moment().varying();
  }

  /** The fingerprint of the state before the last call. */
  public long before() {
    return trail.before();
  }

  /** The fingerprint of the state that the last call left. */
  public long after() {
    return trail.after(trial.result);
  }

  /** As {@link #after}, but with what building the call's arguments did to static fields. */
  public long exactlyAfter() {
    return trail.exactlyAfter(trial.result);
  }

  /** The fingerprint of the state that a call of the prefix left. */
  public long stateAfter(int call) {
    return trail.stateAfter(call);
  }

  /** False for a method that has cost a worker its life. */
  public boolean mayQuery(Member method) {
    return !hasBlame
        || supervision.blamed().stream()
            .noneMatch(blame -> blame.sequence().last().member().equals(method));
  }

  /** Calls a method without parameters on any object. The trace tells whether it threw instead. */
  public @Nullable Object query(Member method, Object receiver) {
    return caller.call(
        new Call(-1, method, List.of()), new Object[] {receiver}, QUERY_STEPS, false);
  }

  /** Whether the prefix passed through the state, or ends in it. */
  public boolean visited(long fingerprint) {
    return trail.visited(fingerprint);
  }

  /** Whether a huge number in the prefix has made a state too big to be worth extending. */
  public boolean isBloated() {
    return trail.stateSize() > 30_000 && Provocation.of(trail.calls()).magnitude() >= Runaways.HUGE;
  }

  /** The work that the last call took, with that of getting to its prefix. */
  public long steps() {
    return trace().stepsTaken() + trail.overhead();
  }

  /** Whether any call has used the scratch folder, which all lanes share. */
  public boolean hasWrittenFiles() {
    return sandbox.world.everWroteFiles;
  }

  public List<Call> prefix() {
    return trail.calls();
  }

  /** What a call of the prefix gave, where a later call could take it as an argument. */
  public @Nullable Object earlierResult(int call) {
    return trail.results[call];
  }

  public Sequence sequence(Call last) {
    List<Call> before = played;
    List<Call> calls = new ArrayList<>(before != null ? before : trail.calls());
    calls.add(last);
    return new Sequence(calls);
  }

  public Trace trace() {
    return sandbox.trace;
  }

  public Strikes strikes() {
    return trial.strikes;
  }

  public void strike(int operation, int count) {
    trial.strikes = trial.strikes.against(operation, count);
  }

  Blame blame(Call call, FindingKind kind, Place place, String message) {
    return new Blame(sequence(call), kind, place, message, searching, Mutants.active());
  }

  private void announce(Call call) {
    supervision.announce(
        blame(
            call,
            FindingKind.EXIT,
            new Stacks(sandbox.program).start(call.member()),
            "The call kills the JVM"));
  }
}
