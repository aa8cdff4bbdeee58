package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.instrument.Points;
import org.catwalk.engine.probe.Operands;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds the inputs that no series holds. For each sample that responded in a new way, it nudges
 * each number and length, sees which comparisons move, and solves for the value that makes their
 * operands meet. Strings come from what was compared, and from the code's constants.
 */
final class Refiner {
  /** A second nudge, for comparisons that a division or shift hides from the first. */
  private static final int FAR = 4096;

  private static final int SECANT_STEPS = 3;
  private static final int MOST_ROOTS = 64;
  private static final int COMPOSED_TEXTS = 4;
  private static final int LETTERS_REPLACED = 12;

  private final Survey survey;
  private final Inputs inputs;
  private final Points points;
  private final int limit;
  private final boolean thorough;
  private final BitSet minedMethods = new BitSet();

  /** Stops once the survey has {@code limit} samples. */
  Refiner(Survey survey, Inputs inputs, Points points, int limit, boolean thorough) {
    this.inputs = inputs;
    this.survey = survey;
    this.points = points;
    this.limit = limit;
    this.thorough = thorough;
  }

  void followLeads() {
    while (!survey.leads.isEmpty() && survey.size() < limit) {
      follow(survey.leads.remove());
    }
  }

  /** What a stub gives is an input like any other. */
  private void answer(List<Value> arguments, Member asked) {
    for (Value answer : inputs.answers(asked)) {
      attempt(
          Stream.concat(
                  arguments.stream()
                      .filter(
                          value ->
                              !(value instanceof Value.Answer known
                                  && known.method().equals(asked))),
                  Stream.of(answer))
              .toList());
    }
  }

  private void follow(Survey.Lead lead) {
    lead.asked().forEach(asked -> answer(lead.sample().arguments(), asked));
    List<Knob> knobs = Knob.of(lead.sample().arguments());
    if (knobs.isEmpty()) {
      return;
    }
    List<Object> constants = new ArrayList<>(lead.operands().constants());
    for (int probe : lead.hits()) {
      if (points.get(probe) instanceof Point.Entry entry) {
        for (Object constant : entry.constants()) {
          // A switch on a string may lie behind a condition on another argument.
          if (!minedMethods.get(probe) || constant instanceof String && knobs.size() > 1) {
            constants.add(constant);
          }
        }
        minedMethods.set(probe);
      }
    }
    for (Knob knob : knobs) {
      if (lead.operands().size() > 0 && survey.size() < limit) {
        solve(knob, lead.operands());
      }
    }
    for (Knob knob : knobs) {
      String text = knob.text();
      if (text != null) {
        rewrite(knob, text, lead.operands(), constants);
      } else if (knob.value() instanceof Value.Literal) {
        for (Object constant : constants) {
          Number number = Numbers.of(new Value.Literal(constant));
          if (number != null) {
            around(knob, number);
          }
        }
      }
    }
  }

  private void solve(Knob knob, Operands before) {
    Number measure = Objects.requireNonNull(knob.measure());
    Set<Number> roots = new LinkedHashSet<>();
    int aligned = nudge(knob, measure, 1, before, roots);
    if (aligned < before.size()) {
      aligned = Math.max(aligned, nudge(knob, measure, -1, before, roots));
    }
    if (thorough && knob.value() instanceof Value.Literal && knob.text() == null) {
      converge(knob, measure, FAR, SECANT_STEPS, before, roots);
    }
    // Where every nudge takes another path, all that is left is to recognise the value itself.
    for (int i = aligned; i < before.size(); i++) {
      if (before.left(i).doubleValue() == measure.doubleValue()) {
        roots.add(before.right(i));
      } else if (before.right(i).doubleValue() == measure.doubleValue()) {
        roots.add(before.left(i));
      }
    }
    if (!roots.isEmpty()) {
      survey.compared.set(knob.parameter());
    }
    // The rest come from further turns of some loop.
    Iterator<Number> first = roots.iterator();
    for (int i = thorough ? 0 : MOST_ROOTS * 3 / 4; i < MOST_ROOTS && first.hasNext(); i++) {
      around(knob, first.next());
    }
  }

  /**
   * The secant method: a root that is new is only an estimate, and the place for the next nudge.
   */
  private void converge(
      Knob knob, Number measure, long step, int rounds, Operands before, Set<Number> roots) {
    Set<Number> estimates = new LinkedHashSet<>();
    nudge(knob, measure, step, before, estimates);
    int followed = 0;
    for (Number estimate : estimates) {
      long next = estimate.longValue() - measure.longValue();
      boolean isNew = !roots.contains(estimate.longValue()) && roots.add(estimate);
      if (isNew && rounds > 1 && next != 0 && followed++ < 2) {
        converge(knob, measure, next, rounds - 1, before, roots);
      }
    }
  }

  /** Adds the root of each comparison that the step moves; gives how many were made both times. */
  private int nudge(Knob knob, Number measure, long step, Operands before, Set<Number> roots) {
    boolean floating = Numbers.isFloating(measure);
    List<Value> nudged =
        floating
            ? knob.measuring(measure.doubleValue() + step)
            : knob.measuring(measure.longValue() + step);
    if (nudged == null || survey.size() >= limit) {
      return 0;
    }
    Operands after = survey.operands(nudged);
    int i = 0;
    for (; i < Math.min(before.size(), after.size()) && before.probe(i) == after.probe(i); i++) {
      if (floating || Math.abs(step) > 1 || Numbers.isFloating(before.left(i))) {
        double gap = before.left(i).doubleValue() - before.right(i).doubleValue();
        double change = after.left(i).doubleValue() - after.right(i).doubleValue() - gap;
        // A constant that is compared directly is taken as it is, free of rounding.
        boolean direct =
            before.left(i).doubleValue() == measure.doubleValue()
                && after.left(i).doubleValue() == measure.doubleValue() + step
                && before.right(i).equals(after.right(i));
        if (direct) {
          roots.add(before.right(i));
        } else if (change != 0 && Double.isFinite(change)) {
          double root = measure.doubleValue() - gap * step / change;
          roots.add(floating ? root : Math.rint(root));
        }
      } else {
        long gap = before.left(i).longValue() - before.right(i).longValue();
        long change = after.left(i).longValue() - after.right(i).longValue() - gap;
        if (change != 0) {
          roots.add(measure.longValue() - gap * step / change);
        }
      }
    }
    return i;
  }

  /** Tries a value and both its neighbours. */
  private void around(Knob knob, Number value) {
    if (survey.size() >= limit) {
      return;
    }
    attempt(knob.measuring(value));
    boolean whole = !Numbers.isFloating(value);
    if (whole || Math.abs(value.doubleValue()) < 1e15) {
      attempt(
          knob.measuring((whole ? value.longValue() : (long) Math.ceil(value.doubleValue())) - 1));
      attempt(
          knob.measuring((whole ? value.longValue() : (long) Math.floor(value.doubleValue())) + 1));
    } else {
      attempt(knob.measuring(value.doubleValue() * 2));
    }
  }

  private void rewrite(Knob knob, String text, Operands operands, List<Object> constants) {
    int composed = 0;
    for (int i = 0; i < constants.size(); i++) {
      String other =
          constants.get(i) instanceof String || constants.get(i) instanceof Character
              ? constants.get(i).toString()
              : letter(constants.get(i));
      if (other.isEmpty() || other.equals(text) || other.length() > 200) {
        continue;
      }
      attempt(knob.holding(other));
      boolean seenAtRunTime =
          i < operands.constants().size() || !(constants.get(i) instanceof String);
      if ((seenAtRunTime || other.length() <= 2) && composed++ < COMPOSED_TEXTS) {
        int rest = Math.max(0, text.length() - other.length());
        attempt(knob.holding(other + text.substring(text.length() - rest)));
        attempt(knob.holding(text.substring(0, rest) + other));
        attempt(knob.holding(text + other));
        attempt(knob.holding(other + text));
        attempt(knob.holding(text + other + text));
      }
    }
    int replaced = 0;
    for (int i = 0; i < operands.size() && replaced < LETTERS_REPLACED; i++) {
      int at =
          operands.left(i) instanceof Long code && code >= ' ' && code <= Character.MAX_VALUE
              ? text.indexOf(code.intValue())
              : -1;
      if (at >= 0
          && Numbers.convert(operands.right(i), Character.class) instanceof Character letter) {
        int known = survey.size();
        attempt(knob.holding(text.substring(0, at) + letter + text.substring(at + 1)));
        replaced += survey.size() - known;
      }
    }
    if (text.length() > 1) {
      attempt(knob.holding("1".repeat(text.length())));
      attempt(knob.holding(text.toUpperCase(Locale.ROOT)));
    }
  }

  /** A char constant compiles to an int, as in {@code indexOf(':')}. */
  private static String letter(Object constant) {
    return constant instanceof Integer code
            && code >= ' '
            && code <= '~'
            && !Character.isLetterOrDigit(code)
        ? Character.toString(code)
        : "";
  }

  private void attempt(@Nullable List<Value> arguments) {
    if (arguments != null && survey.size() < limit) {
      survey.sample(arguments);
    }
  }
}
