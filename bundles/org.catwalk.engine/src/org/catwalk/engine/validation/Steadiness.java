package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.execution.Climate;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.execution.UnrepeatableException;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Outcomes;
import org.catwalk.engine.observe.Results;
import org.catwalk.engine.observe.Variance;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Call;
import org.eclipse.jdt.annotation.Nullable;

/** Finds the part of an outcome that depends on nothing but its sequence. */
final class Steadiness {
  private static final List<Climate> CLIMATES = Climate.others();
  private static final int MOST_ELEMENTS = 1_000;
  private static final int LONGEST_TEXT = 100_000;

  private final Lane lane;
  private final Sight sight;
  private final Player player;
  private final Variance variance;

  Steadiness(Lane lane, Program program, Sight sight) {
    this.lane = lane;
    this.sight = sight;
    player = new Player(lane);
    variance =
        new Variance(
            player,
            new Outcomes(program, player, new Results(program, MOST_ELEMENTS, LONGEST_TEXT)));
  }

  /** Moves a lane to a path, unless one of its calls does not return. */
  static boolean reach(Lane lane, Call[] path) {
    try {
      return lane.tryMoveTo(path);
    } catch (UnrepeatableException e) {
      return false;
    }
  }

  /** How the calls end when they are made afresh; null unless soundly. */
  @Nullable
  String outcome(List<Call> calls) {
    Call last = calls.get(calls.size() - 1);
    if (!reach(lane, calls.subList(0, calls.size() - 1).toArray(new Call[0]))) {
      return null;
    }
    Ending ending = lane.attempt(last);
    return Judge.isSound(lane, ending) ? sight.outcome(last, ending) : null;
  }

  /**
   * The outcome of the calls that the lane has just made, without any query whose answer varies;
   * null when it varies as a whole.
   */
  @Nullable
  String steady(List<Call> calls, String outcome) {
    if (!lane.isVarying()) {
      return outcome;
    }
    try {
      Variance.Varying varying = variance.of(calls, false);
      Term whole = Term.of(outcome);
      boolean lost =
          whole.form() == Term.Form.BRACES
              ? varying.unsureFrom() < calls.size()
              : varying.at(calls.size() - 1);
      Term steady = lost ? null : whole;
      // An object that has no value shows its variance only to queries.
      for (int i = 0;
          steady != null && steady.form() != Term.Form.ATOM && i < CLIMATES.size();
          i++) {
        enter(CLIMATES.get(i));
        String other = outcome(calls);
        steady = other == null ? null : common(steady, Term.of(other));
      }
      return steady == null ? null : steady.text();
    } finally {
      enter(Climate.USUAL);
    }
  }

  private void enter(Climate climate) {
    player.setClimate(climate);
    lane.moveTo(new Call[0], 0);
  }

  private static @Nullable Term common(Term one, Term other) {
    boolean object = one.form() == Term.Form.BRACES;
    if (one.form() != other.form()
        || !one.head().equals(other.head())
        || !object && one.parts().size() != other.parts().size()) {
      return null;
    }
    List<Term> parts = new ArrayList<>();
    for (int i = 0; i < one.parts().size(); i++) {
      Term part = one.part(i);
      Term shared = null;
      for (Term counterpart : object ? other.parts() : List.of(other.part(i))) {
        shared = shared != null ? shared : common(part, counterpart);
      }
      if (shared != null) {
        parts.add(shared);
      } else if (!object) {
        return null;
      }
    }
    return new Term(one.form(), one.head(), parts);
  }
}
