package org.catwalk.engine.execution;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/** Makes a call after a lane's prefix, as often as it takes to be sure how it ends. */
final class Trial {
  /** Most calls need far fewer steps, and most that need more were passed too large a number. */
  private static final long FIRST_STEPS = 100_000;

  private final Sandbox sandbox;
  private final Trace trace;
  private final LaneWorld world;
  private final Caller caller;
  private final Trail trail;
  private final Exceptions exceptions;
  private final Runaways runaways;
  private final Set<Long> worldlyCalls = new HashSet<>();

  Strikes strikes = Strikes.NONE;

  /** What the last call returned. */
  @Nullable Object result;

  /** The action that the guard refused during the last call. */
  @Nullable Fault note;

  Trial(Sandbox sandbox, Caller caller, Trail trail, Exceptions exceptions) {
    this.sandbox = sandbox;
    this.caller = caller;
    this.trail = trail;
    this.exceptions = exceptions;
    trace = sandbox.trace;
    world = sandbox.world;
    runaways = new Runaways(sandbox.program, trace);
  }

  /** Null when the call returned. */
  @Nullable
  Ending attempt(Call call, BitSet familiar) {
    note = null;
    boolean counts = run(call, FIRST_STEPS, false);
    return counts && trace.thrown() == null && world.refusal == null
        ? null
        : examine(call, familiar, counts);
  }

  /** For a call that cost an earlier worker its life, and is not made again. */
  Ending recall(Blame blame) {
    note = null;
    result = null;
    return runaways.fatal(blame);
  }

  /** Whether this run counts: the first to need a class or one of the JDK's services may differ. */
  private boolean run(Call call, long steps, boolean tracing) {
    trail.prepare();
    int classEvents = sandbox.classEvents;
    LaneWorld.Moment moment = world.moment();
    result = caller.call(call, trail.results, steps, tracing);
    return classEvents == sandbox.classEvents
        && (moment == world.moment() || !worldlyCalls.add(trace.signature() + call.operation()));
  }

  /** Runs the call again, with more steps or with stack traces, until its ending is clear. */
  private @Nullable Ending examine(Call call, BitSet familiar, boolean firstCounts) {
    Abort outrun = null;
    boolean tracing = false;
    for (boolean counts = firstCounts;
        ;
        counts = run(call, outrun == null ? FIRST_STEPS : caller.allSteps, tracing)) {
      Throwable thrown = trace.thrown();
      if (thrown instanceof Abort abort && outrun == null && abort.isOfSteps()) {
        Ending early = counts ? early(abort, call, familiar) : null;
        if (early != null) {
          return early;
        }
        outrun = counts ? abort : null;
      } else if (thrown != null && (thrown instanceof Abort || world.isExhaustion(thrown))) {
        // Whether the steps or the clock end a loop depends on the machine, so it must not matter.
        boolean looped =
            thrown instanceof Abort abort
                && abort.reason() == Abort.Reason.CLOCK
                && trace.stepsTaken() > FIRST_STEPS;
        return ranAway(
            looped && outrun != null && outrun.reason() == Abort.Reason.STEPS ? outrun : thrown,
            call,
            familiar);
      } else if (!caller.built) {
        if (counts) {
          return Ending.UNBUILT;
        }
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

  private @Nullable Ending early(Abort abort, Call call, BitSet familiar) {
    if (!caller.built) {
      return Provocation.of(call).magnitude() > 1_000 ? Ending.UNBUILT : null;
    }
    Ending ending = runaways.early(abort, call, familiar, strikes);
    if (ending != null) {
      ban(call, ending);
    }
    return ending;
  }

  private Ending ranAway(Throwable thrown, Call call, BitSet familiar) {
    result = null;
    trail.release();
    if (world.isCrowdedOut(thrown)) {
      throw new CrowdedException();
    }
    Ending ending = runaways.judge(thrown, trail.calls(), call, familiar);
    if (thrown instanceof Abort abort
        && abort.reason() == Abort.Reason.STEPS
        && ending.fault() != null
        && trace.loop() != 0) {
      strikes = strikes.withEndlessLoop(trace.loop());
    }
    double magnitude = Provocation.of(call).magnitude();
    if (ending.fault() == null && ending.strikes() > 0 && magnitude >= Runaways.HUGE) {
      // The operation is sound, so it is spared such numbers instead of being struck.
      strikes = strikes.withCeiling(call.operation(), Math.max(Runaways.HUGE, magnitude / 1024));
      ending = Ending.cutOff(ending.label(), null, 0);
    }
    ban(call, ending);
    return caller.built ? ending : Ending.UNBUILT;
  }

  private void ban(Call call, Ending ending) {
    if (ending.strikes() > 0 && !call.arguments().isEmpty()) {
      strikes = strikes.banning(call);
    }
  }

  private void noteRefusal(Call call) {
    LaneWorld.Refusal refusal = world.refusal;
    if (refusal != null) {
      Place place = new Stacks(sandbox.program).innermost(refusal.stack(), call.member());
      note =
          Fault.at(
              FindingKind.BLOCKED_ACTION,
              place,
              "CatWalk refused to " + Descriptions.brief(refusal.action()),
              call.member());
    }
  }
}
