package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.oracle.Effect;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Hashing;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reduces the prefix that a lane stands at. Where the oracle has recorded a call's effect, that
 * holds, whatever the state is now; elsewhere the states decide.
 */
final class Course {
  private static final int MOST_SPELLINGS = 20_000;

  private final Lane lane;
  private final Ledger ledger;
  private final CallSpeller speller;
  private final Mismatches mismatches;
  private final boolean metamorphic;
  private final Level[] levels = new Level[Settings.MAX_DEPTH + 2];
  private final Map<Call, Spelling> spellings = new HashMap<>();
  private final @Nullable Spelling[] plainSpellings;
  private final Call[] followed = new Call[Settings.MAX_DEPTH + 1];
  private int length;

  /**
   * Where some of the prefix's calls lead.
   *
   * @param quiet whether nothing is asked from here on, since only what callers cannot see, or what
   *     is reported already, makes these sequences new
   * @param drift a call that the oracle has going back to a state, and that no longer quite does
   */
  record Level(Spot spot, boolean quiet, @Nullable Case drift) {}

  /** A call after the prefix, as the oracle knows it: after a spot, and numbered to suit that. */
  record Step(Spot from, Call call, long key) {}

  private record Spelling(String text, long hash, boolean usesResults) {}

  Course(Lane lane, Validation validation) {
    this.lane = lane;
    ledger = validation.ledger;
    speller = validation.speller;
    mismatches = validation.mismatches;
    metamorphic = validation.metamorphic;
    plainSpellings = new Spelling[validation.protocol.size()];
    levels[0] = new Level(Spot.ROOT, false, null);
  }

  /** What was asked changes from cycle to cycle, and with it where a prefix leads. */
  void forget() {
    length = 0;
  }

  /** Follows the lane to its prefix. */
  void follow() {
    List<Call> prefix = lane.prefix();
    int kept = 0;
    while (kept < Math.min(length, prefix.size()) && followed[kept] == prefix.get(kept)) {
      kept++;
    }
    for (length = kept; length < prefix.size(); length++) {
      followed[length] = prefix.get(length);
      levels[length + 1] = next(followed[length], prefix.size());
    }
  }

  Level level() {
    return levels[length];
  }

  private Level next(Call call, int cycle) {
    Level level = level();
    Step step = step(call);
    long state = lane.stateAfter(length);
    Case known = ledger.find(step.key);
    Entry entry = known == null ? null : known.entry;
    boolean quiet = level.quiet;
    int loop = step.from.positionOf(state);
    if (known == null || entry == null) {
      quiet |= !ledger.wasAsked(step.key, cycle);
    } else if (entry.ruling() != Entry.Ruling.REJECTED && known.verdict == Verdict.FAILED) {
      quiet = true;
    } else if (entry.ruling() != Entry.Ruling.REJECTED) {
      loop = known.loop();
      if (loop >= 0) {
        Spot target = step.from.ancestor(loop);
        boolean real =
            state == target.state() || target == step.from && state == lane.stateAfter(length - 1);
        return real
            ? new Level(target, quiet, level.drift)
            : new Level(target, true, suspect(level.drift, known));
      }
      quiet |=
          entry.ruling() == Entry.Ruling.LIKEWISE
              || metamorphic && entry.effect().kind() == Effect.Kind.JOINS;
    }
    Spot spot =
        loop >= 0
            ? step.from.ancestor(loop)
            : new Spot(step.key, step.from, step.from.position() + 1, step.call, length, state);
    return new Level(spot, quiet, level.drift);
  }

  /** The later of two, unless the earlier is known to have a side effect that shows. */
  private Case suspect(@Nullable Case earlier, Case later) {
    return earlier != null && mismatches.isCulprit(earlier) ? earlier : later;
  }

  /** The key of the step, found without making one. */
  long key(Call call) {
    Spelling spelling = spelling(call);
    return spelling.usesResults ? step(call).key : Case.key(level().spot.key(), spelling.hash);
  }

  Step step(Call call) {
    Spot from = level().spot;
    Call numbered = call;
    if (spelling(call).usesResults) {
      if (call.uses().stream().allMatch(used -> level().spot.positionFrom(used) >= 0)) {
        numbered = call.renumbered(from::positionFrom);
      } else {
        from = unreduced();
      }
    }
    return new Step(from, numbered, Case.key(from.key(), spelling(numbered).hash));
  }

  /** For a call that takes the result of one which reducing would drop. */
  private Spot unreduced() {
    Spot spot = Spot.ROOT;
    for (int i = 0; i < length; i++) {
      Call call = lane.prefix().get(i);
      spot =
          new Spot(Case.key(spot.key(), spelling(call).hash), spot, i, call, i, lane.stateAfter(i));
    }
    return spot;
  }

  /** The lane's form of a call that the oracle has after the present spot. */
  Call actual(Call stored) {
    return spelling(stored).usesResults
        ? stored.renumbered(position -> level().spot.ancestor(position).origin())
        : stored;
  }

  List<String> texts(List<Call> calls) {
    List<String> texts = new ArrayList<>(calls.size());
    for (Call call : calls) {
      texts.add(spelling(call).text);
    }
    return texts;
  }

  private Spelling spelling(Call call) {
    boolean plain = call.arguments().isEmpty();
    Spelling spelling = plain ? plainSpellings[call.operation()] : spellings.get(call);
    if (spelling == null) {
      String text = speller.spell(call);
      spelling = new Spelling(text, Hashing.of(text), call.uses().length() > 1);
      if (plain) {
        plainSpellings[call.operation()] = spelling;
      } else {
        if (spellings.size() == MOST_SPELLINGS) {
          spellings.clear();
        }
        spellings.put(call, spelling);
      }
    }
    return spelling;
  }
}
