package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.catwalk.engine.instrument.Code;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Call;
import org.eclipse.jdt.annotation.Nullable;

/**
 * For each goal, the sequence that has come nearest; and every sequence that showed something new.
 */
public final class Archive {
  private final Program program;
  private final Map<Integer, Goal> byNumber = new LinkedHashMap<>();
  private @Nullable Goal[] goals = {};
  private final List<Goal> open = new ArrayList<>();

  /** For each operation, the probes that its calls have passed. */
  private final Map<Integer, BitSet> contexts = new HashMap<>();

  private final Map<Integer, @Nullable Attempt> returning = new TreeMap<>();
  final List<Attempt> corpus = new ArrayList<>();

  /** Counts the branches and boundaries of the class under test that have been met. */
  int progress;

  /** A branch, a boundary, a method or an instruction that can throw, as the gauge numbers it. */
  public static final class Goal {
    public final int number;

    /** Whether it lies in the class under test. */
    public final boolean own;

    /** How much an effort on it counts against it. */
    final int toll;

    double distance = Double.POSITIVE_INFINITY;
    Gauge.@Nullable Compared compared;
    @Nullable Attempt nearest;
    long tries;

    Goal(int number, boolean own, int toll) {
      this.number = number;
      this.own = own;
      this.toll = toll;
    }

    /** The simplest sequence whose last call meets it. */
    public @Nullable Attempt witness() {
      return distance == 0 ? nearest : null;
    }
  }

  Archive(Program program) {
    this.program = program;
  }

  /** In the order in which they were first approached. */
  public Collection<Goal> goals() {
    return byNumber.values();
  }

  /** For each operation, the simplest sequence in which it returned. */
  public List<Attempt> returning() {
    return returning.values().stream()
        .<Attempt>map(attempt -> Objects.requireNonNull(attempt))
        .toList();
  }

  public List<Attempt> corpus() {
    return corpus;
  }

  public boolean isMet(int number) {
    Goal goal = number < goals.length ? goals[number] : null;
    return goal != null && goal.distance == 0;
  }

  /** One of the open goals that have had least effort; null when none is open. */
  @Nullable
  Goal pick(SplittableRandom random) {
    open.removeIf(goal -> goal.distance == 0);
    Goal least = null;
    for (int i = 0; i < 8 && !open.isEmpty(); i++) {
      Goal goal = open.get(random.nextInt(open.size()));
      least =
          least == null || (goal.tries + 1) * goal.toll < (least.tries + 1) * least.toll
              ? goal
              : least;
    }
    return least;
  }

  /** Takes in the run that the gauge has measured. Tells whether it showed anything new. */
  boolean note(Gauge gauge, List<Call> calls, boolean threw, Supplier<Attempt> run) {
    boolean novel = false;
    for (int i = 0; i < gauge.size(); i++) {
      Goal goal = goal(gauge.goal(i));
      double distance = gauge.distance(goal.number);
      int call = gauge.call(goal.number);
      if (distance < goal.distance) {
        progress += distance == 0 && goal.own ? 1 : 0;
        novel |= distance == 0;
        goal.distance = distance;
        goal.compared = gauge.compared(goal.number);
        goal.nearest = run.get().upTo(call);
        goal.tries -= goal.tries / 4;
      } else if (distance == 0 && goal.own) {
        Attempt known = Objects.requireNonNull(goal.nearest);
        if (10 * (call + 1) < known.cost() - 3 && run.get().upTo(call).cost() < known.cost()) {
          goal.nearest = run.get().upTo(call);
        }
        BitSet passed = contexts.computeIfAbsent(calls.get(call).operation(), key -> new BitSet());
        novel |= !passed.get(goal.number);
        passed.set(goal.number);
      }
    }
    int last = calls.size() - 1;
    Attempt known = returning.get(calls.get(last).operation());
    if (!threw
        && (known == null
            || 10 * calls.size() < known.cost() - 3 && run.get().cost() < known.cost())) {
      novel |= returning.put(calls.get(last).operation(), run.get()) == null;
    }
    if (novel) {
      corpus.add(run.get());
    }
    return novel;
  }

  private Goal goal(int number) {
    if (number >= goals.length) {
      goals = Arrays.copyOf(goals, 2 * number + 1);
    }
    Goal goal = goals[number];
    if (goal == null) {
      Point point = program.points().get(Gauge.probe(number));
      Code code =
          point instanceof Point.Branch branch
              ? branch.code()
              : point instanceof Point.Entry entry
                  ? entry.code()
                  : point instanceof Point.Site site ? site.code() : null;
      boolean own = code != null && program.isInNest(code.className());
      boolean passing = number == Gauge.passing(Gauge.probe(number));
      goal = new Goal(number, own, !own ? 24 : point instanceof Point.Site ? 16 : passing ? 1 : 3);
      goals[number] = goal;
      byNumber.put(number, goal);
      if (own || passing && !(point instanceof Point.Site)) {
        open.add(goal);
      }
    }
    return goal;
  }
}
