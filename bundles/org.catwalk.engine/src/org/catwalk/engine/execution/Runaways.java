package org.catwalk.engine.execution;

import java.util.BitSet;
import java.util.List;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/** Judges calls that looped, slept, recursed, exited or filled the heap. */
final class Runaways {
  /** Work that grows fast with its input, as naive recursion does, is too much from here on. */
  private static final int LARGE = 16;

  /** An array or recursion of this size is the argument's doing. */
  static final int HUGE = 10_000;

  /** So is a loop of this length, wherever in the sequence the number was passed. */
  private static final int ENORMOUS = 1 << 20;

  private static final String EXCUSED = "needs too much for this input";

  private final Program program;
  private final Trace trace;
  private final Stacks stacks;

  Runaways(Program program, Trace trace) {
    this.program = program;
    this.trace = trace;
    stacks = new Stacks(program);
  }

  /**
   * For a call that outran the first, small limit of steps: its ending, or null when only the full
   * limit can tell.
   *
   * @param familiar the probes passed by calls of the operation that returned in this state
   */
  @Nullable
  Ending early(Abort abort, Call call, BitSet familiar, Strikes strikes) {
    Provocation own = Provocation.of(call);
    if (abort.reason() == Abort.Reason.SIZE) {
      return own.magnitude() >= HUGE ? Ending.cutOff(EXCUSED, null, 0) : null;
    } else if (own.self() || own.magnitude() >= LARGE && isFamiliar(familiar)) {
      return Ending.cutOff(EXCUSED, null, 0);
    }
    return strikes.endlessLoops().contains(trace.loop()) ? hang(abort, call, Strikes.CHEAP) : null;
  }

  /** For an abort, a stack overflow or an exhausted heap. */
  Ending judge(Throwable thrown, List<Call> prefix, Call call, BitSet familiar) {
    Provocation own = Provocation.of(call);
    Provocation earlier = Provocation.of(prefix);
    double largest = Math.max(own.magnitude(), earlier.magnitude());
    boolean self = own.self() || earlier.self();
    boolean grown = own.magnitude() >= LARGE && isFamiliar(familiar);
    Member member = call.member();
    if (thrown instanceof StackOverflowError) {
      Fault fault =
          Fault.at(
              FindingKind.STACK_OVERFLOW,
              stacks.recurring(thrown.getStackTrace(), member),
              "The recursion overflows the stack",
              member);
      return self || grown || earlier.magnitude() >= HUGE
          ? Ending.cutOff(EXCUSED, null, excusedStrikes(call, Strikes.CHEAP))
          : Ending.cutOff("overflows the stack", fault, Strikes.CHEAP);
    }
    Abort.Reason reason = thrown instanceof Abort abort ? abort.reason() : Abort.Reason.SIZE;
    if (reason == Abort.Reason.WAITS) {
      return Ending.cutOff("waits for another thread", null, 0);
    }
    boolean excused =
        switch (reason) {
          case SIZE -> self || largest >= HUGE;
          case STEPS ->
              self
                  || earlier.magnitude() >= ENORMOUS
                  || own.magnitude() >= ENORMOUS && familiar.get(trace.loop());
          case SLEEP -> own.magnitude() > 0 && isFamiliar(familiar);
          case CLOCK -> self || grown || earlier.magnitude() >= ENORMOUS;
          case EXIT, CROWDED -> false;
          case EXCESS, WAITS -> true;
        };
    int strikes =
        reason == Abort.Reason.SLEEP || reason == Abort.Reason.EXIT || reason == Abort.Reason.EXCESS
            ? 0
            : reason == Abort.Reason.STEPS ? Strikes.CHEAP : Strikes.COSTLY;
    if (excused) {
      return Ending.cutOff(EXCUSED, null, strikes);
    } else if (reason == Abort.Reason.SIZE) {
      // Which allocation fails is luck, so the operation as a whole takes the blame.
      return Ending.cutOff(
          "runs out of memory",
          Fault.at(
              FindingKind.OUT_OF_MEMORY,
              stacks.start(member),
              "The call runs out of memory",
              member.signature()),
          strikes);
    } else if (reason == Abort.Reason.EXIT) {
      String what = String.valueOf(thrown.getMessage());
      return Ending.cutOff(
          what,
          Fault.at(
              FindingKind.EXIT,
              stacks.innermost(thrown.getStackTrace(), member),
              "The call " + what,
              member),
          0);
    }
    return hang((Abort) thrown, call, strikes);
  }

  /** For a call that cost an earlier worker its life. */
  Ending fatal(Blame blame) {
    List<Call> calls = blame.sequence().calls();
    if (blame.kind() == FindingKind.HANG && Provocation.of(calls).magnitude() >= HUGE) {
      return Ending.cutOff(EXCUSED, null, Strikes.OUT);
    }
    return Ending.cutOff(
        blame.kind() == FindingKind.HANG ? "hangs" : "kills the JVM", Fault.of(blame), Strikes.OUT);
  }

  private Ending hang(Abort abort, Call call, int strikes) {
    Place place = stacks.innermost(abort.getStackTrace(), call.member());
    String message = "The call " + abort.getMessage();
    if (abort.reason() == Abort.Reason.STEPS
        && program.points().get(trace.loop()) instanceof Point.Loop loop) {
      place = loop.head();
      message = "The loop does not end";
    }
    return Ending.cutOff(
        "hangs", Fault.at(FindingKind.HANG, place, message, call.member()), strikes);
  }

  private boolean isFamiliar(BitSet familiar) {
    for (int probe : trace.hits()) {
      if (!familiar.get(probe)) {
        return false;
      }
    }
    return !familiar.isEmpty();
  }

  private static int excusedStrikes(Call call, int strikes) {
    return call.arguments().isEmpty() ? strikes : 0;
  }
}
