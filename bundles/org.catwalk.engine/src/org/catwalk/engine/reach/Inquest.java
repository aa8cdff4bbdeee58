package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.catwalk.engine.checks.Crashes;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.execution.UnrepeatableException;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Decides which of the failures that a search met are findings. A search stores odd values and
 * calls things in odd orders, so a failure counts only if it remains in a sequence that the class's
 * author would accept as fair use.
 */
public final class Inquest implements Consumer<Player> {
  private static final int SUSPECTS_EACH = 3;
  private static final int MOST_RUNAWAYS = 2;
  private static final double LARGE = 1 << 24;

  private final Program program;
  private final Repertoire repertoire;

  /** For each way of failing, a few sequences. */
  private final Map<Object, List<List<Call>>> suspects = new LinkedHashMap<>();

  public Inquest(Program program, Repertoire repertoire) {
    this.program = program;
    this.repertoire = repertoire;
  }

  @Override
  public void accept(Player player) {
    Object way = way(player);
    if (way != null && isFairUse(player.calls())) {
      List<List<Call>> known = suspects.computeIfAbsent(way, key -> new ArrayList<>());
      int size = player.calls().size();
      if (known.size() < SUSPECTS_EACH || size < known.get(0).size()) {
        known.add(0, List.copyOf(player.calls()));
      }
    }
  }

  /** The judge is a lane that keeps every result, and is only asked for when there is a case. */
  public void judge(Search search, Supplier<Lane> judge, BiConsumer<Fault, Sequence> reporter) {
    Player player = search.player;
    int runaways = 0;
    for (Map.Entry<Object, List<List<Call>>> entry : List.copyOf(suspects.entrySet())) {
      Predicate<List<Call>> fails =
          calls ->
              !player.play(calls)
                  && player.calls().size() == calls.size()
                  && entry.getKey().equals(way(player));
      for (List<Call> suspect :
          entry.getValue().subList(0, Math.min(SUSPECTS_EACH, entry.getValue().size()))) {

        Shrinker shrinker =
            new Shrinker(repertoire, suspect, calls -> isFairUse(calls) && fails.test(calls));
        shrinker.shorten();
        shrinker.simplify();
        List<Call> calls = shrinker.shorten();
        if (!fails.test(calls)
            || !isFairUse(calls)
            || calls.size() > Settings.MAX_DEPTH
            || !hasFairValues(calls, search.gauge(), player.thrown())
            || player.thrown() instanceof Abort abort
                && abort.isOfSteps()
                && runaways++ >= MOST_RUNAWAYS) {
          continue;
        }
        Fault fault = fault(judge.get(), calls);
        if (fault != null) {
          reporter.accept(fault, new Sequence(calls));
        }
        break;
      }
    }
  }

  private static @Nullable Fault fault(Lane lane, List<Call> calls) {
    lane.enter();
    try {
      if (!lane.tryMoveTo(calls.subList(0, calls.size() - 1).toArray(new Call[0]))) {
        return null;
      }
      Ending ending = lane.attempt(calls.get(calls.size() - 1));
      return ending == null || ending.fault() == null ? lane.note() : ending.fault();
    } catch (UnrepeatableException e) {
      return null;
    }
  }

  /** Equal for calls that failed alike; null for a failure that is surely an outcome. */
  private @Nullable Object way(Player player) {
    Throwable thrown = player.thrown();
    Member member = player.calls().get(player.calls().size() - 1).member();
    if (!player.wasMade()
        || thrown instanceof LinkageError
        || thrown instanceof ConcurrentModificationException
        || thrown instanceof Abort excused
            && EnumSet.of(Abort.Reason.WAITS, Abort.Reason.EXCESS).contains(excused.reason())) {
      return null;
    } else if ((thrown instanceof OutOfMemoryError
            || thrown instanceof Abort abort && abort.reason() == Abort.Reason.CLOCK)
        && !hasFairValues(player.calls(), new Gauge(), thrown)) {
      // Shrinking it would take seconds for each try.
      return null;
    } else if (player.isSpoilt()) {
      return List.of(
          member,
          thrown instanceof Abort ended
              ? ended.reason()
              : thrown == null ? Void.class : thrown.getClass());
    }
    return thrown != null
            && Crashes.isCandidate(thrown)
            && !player.threwDeliberately()
            && program.points().get(player.raisedAt()) instanceof Point.Site site
            && program.isInNest(site.code().className())
        ? List.of(member, thrown.getClass(), player.raisedAt())
        : null;
  }

  /** Only public members, no null stored, and no view used after its owner was used again. */
  private boolean isFairUse(List<Call> calls) {
    for (int i = 0; i < calls.size(); i++) {
      Call call = calls.get(i);
      Call source = calls.get(call.receiver());
      boolean view = call.member().hasReceiver() && source.member().hasReceiver();
      if (repertoire.isInternal(call)
          || call.member().typing().deprecated()
          || Value.any(
              call.arguments(),
              value ->
                  value instanceof Value.Made made && made.maker().kind() == Member.Kind.ASSIGNMENT)
          || Value.any(
              call.arguments(),
              value ->
                  !value.parts().isEmpty()
                      && Value.any(value.parts(), Value.Null.class::isInstance))
          || i < calls.size() - 1 && Value.any(call.arguments(), Value.Null.class::isInstance)
          || view
              && Nature.isJdk(repertoire.result(source.member()).raw())
              && !call.member().name().matches("hasNext|size")
          || view
              && calls.subList(call.receiver() + 1, i).stream()
                  .anyMatch(other -> other.receiver() != call.receiver())) {
        return false;
      }
    }
    return true;
  }

  /**
   * An odd value that an earlier call only stored is a bare argument, refused where it is used,
   * unless the code singled it out or admitted it by a hair.
   */
  private static boolean hasFairValues(List<Call> calls, Gauge gauge, @Nullable Throwable thrown) {
    Set<Double> singledOut = new HashSet<>();
    for (int i = 0; i < gauge.size(); i++) {
      int goal = gauge.goal(i);
      Gauge.Compared compared = gauge.compared(goal);
      if (gauge.distance(goal) == 0
          && compared != null
          && compared.left() instanceof Number left
          && compared.right() instanceof Number right
          && Literals.exists(left)
          && Literals.exists(right)
          && !gauge.isDanger(goal)
          && Math.abs(left.doubleValue() - right.doubleValue()) <= 1) {
        singledOut.add(left.doubleValue());
      }
    }
    boolean runaway =
        thrown instanceof Abort abort
            ? abort.reason() != Abort.Reason.EXIT
            : thrown instanceof VirtualMachineError;
    for (int i = 0; i < calls.size(); i++) {
      boolean stored = i < calls.size() - 1;
      Predicate<Value> odd =
          value -> {
            Object constant =
                value instanceof Value.Literal literal
                    ? literal.constant()
                    : value instanceof Value.Counter counter ? counter.first() : null;
            if (constant instanceof Number number && !(constant instanceof Byte)) {
              double size = number.doubleValue();
              boolean sleeps =
                  thrown instanceof Abort abort && abort.reason() == Abort.Reason.SLEEP;
              boolean plain =
                  sleeps
                      ? size <= 0
                      : stored ? size >= 1 && size <= 9 : Math.abs(size) < (runaway ? 16 : LARGE);
              return !plain
                  && (runaway || size < 0 || Math.abs(size) >= LARGE || !singledOut.contains(size));
            }
            return runaway
                    && (value instanceof Value.Earlier
                        || value instanceof Value.Repeat
                        || value instanceof Value.Lambda
                        || value instanceof Value.Stub)
                || stored
                    && ("".equals(constant)
                        || value instanceof Value.ArrayOf && value.parts().isEmpty());
          };
      if (Value.any(calls.get(i).arguments(), odd)) {
        return false;
      }
    }
    return true;
  }
}
