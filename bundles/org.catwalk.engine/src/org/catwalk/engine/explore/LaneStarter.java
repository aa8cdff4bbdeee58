package org.catwalk.engine.explore;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.RefusedException;
import org.catwalk.engine.execution.Watchdog;
import org.catwalk.engine.hooks.BlockedActionException;
import org.catwalk.engine.instrument.SearchProbes;
import org.catwalk.engine.loading.Linkage;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.state.Descriptions;
import org.catwalk.engine.wire.Blame;
import org.eclipse.jdt.annotation.Nullable;

/** Sets up a lane on the current thread, and initialises its copy of the class under test. */
final class LaneStarter {
  private LaneStarter() {}

  /** The class's static initialiser failed. */
  static final class NotStartedException extends RefusedException {
    NotStartedException(CannotRunException reason) {
      super(reason);
    }
  }

  /** For the cycles. */
  static Lane start(Exploration exploration, Watchdog watchdog) {
    return start(
        exploration,
        watchdog,
        exploration.inputs()::isReusable,
        exploration.inputs().areSampled(),
        null);
  }

  /** For sequences that may use any result, with further probes if there are any. */
  static Lane start(Exploration exploration, Watchdog watchdog, @Nullable SearchProbes probes) {
    return start(exploration, watchdog, result -> true, true, probes);
  }

  private static Lane start(
      Exploration exploration,
      Watchdog watchdog,
      Predicate<Object> reusable,
      boolean sampling,
      @Nullable SearchProbes probes) {
    Program program = exploration.program();
    Protocol protocol = exploration.protocol();
    Lane lane =
        new Lane(
            program,
            exploration.settings(),
            protocol,
            reusable,
            exploration.supervision(),
            sampling,
            probes);
    watchdog.watch(lane);
    Member initialiser = new Members(program, protocol.type()).initialiser().member();
    for (Blame blame : exploration.supervision().blamed()) {
      if (blame.sequence().last().operation() < 0
          && blame.sequence().last().member().equals(initialiser)) {
        throw failed(program, blame.place(), blame.message().replaceFirst("^The call ", ""));
      }
    }
    Throwable thrown = lane.initialise(initialiser);
    if (thrown == null) {
      return lane;
    }
    Throwable cause =
        thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
            ? Objects.requireNonNull(thrown.getCause())
            : thrown;
    Optional<CannotRunException> unlinked = Linkage.explain(cause, program.target());
    if (unlinked.isPresent()) {
      throw new NotStartedException(unlinked.get());
    }
    String message =
        cause.getMessage() == null ? "" : Descriptions.brief(String.valueOf(cause.getMessage()));
    String what =
        cause instanceof Abort
            ? message
            : cause instanceof BlockedActionException
                ? "tries to " + message + ", which CatWalk refuses"
                : "throws "
                    + cause.getClass().getSimpleName()
                    + (message.isEmpty() ? "" : ": " + message);
    throw failed(program, new Stacks(program).innermost(cause.getStackTrace(), initialiser), what);
  }

  private static NotStartedException failed(Program program, Place place, String what) {
    String where = place.line() > 0 ? " (" + place.file() + ":" + place.line() + ")" : "";
    return new NotStartedException(
        new CannotRunException(
            "The static initialiser of "
                + program.target()
                + " "
                + what
                + where
                + ". Make it succeed, or move that work into a method."));
  }
}
