package org.catwalk.engine.observe;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import org.catwalk.engine.execution.Climate;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.testcase.Expectation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds the calls of a sequence whose outcomes depend on the clock, randomness, hashes, the locale
 * or the time zone, by running it under other climates.
 */
public final class Variance {
  private static final List<Climate> CLIMATES = Climate.others();
  private static final List<String> ZONES = List.of("Asia/Kathmandu", "America/Los_Angeles");
  private static final List<Locale> LOCALES = List.of(Locale.GERMANY, Locale.UK);

  private final Player player;
  private final Outcomes outcomes;

  /**
   * How a sequence varies.
   *
   * @param results the positions of calls that always return, but not always the same
   * @param unsureFrom the first call that may or may not throw; the sequence's length if none
   */
  public record Varying(BitSet results, int unsureFrom) {
    public boolean at(int position) {
      return position >= unsureFrom || results.get(position);
    }
  }

  public Variance(Player player, Outcomes outcomes) {
    this.player = player;
    this.outcomes = outcomes;
  }

  /**
   * The sequence is run to its end, even past calls that throw.
   *
   * @param abroad whether to try other locales and zones too. Those are the whole JVM's, so no
   *     other lane may be running.
   */
  public Varying of(List<Call> sequence, boolean abroad) {
    List<@Nullable Expectation> usual = outcomes.play(sequence);
    boolean worldly = player.lane().isVarying();
    Map<Integer, Approach> approaches = player.readsChance() ? approaches() : Map.of();
    BitSet results = new BitSet();
    int unsure = sequence.size();
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      for (int i = 0; i < (worldly ? CLIMATES.size() : abroad ? ZONES.size() : 0); i++) {
        player.setClimate(CLIMATES.get(i));
        if (abroad) {
          Locale.setDefault(LOCALES.get(i % LOCALES.size()));
          TimeZone.setDefault(TimeZone.getTimeZone(ZONES.get(i % ZONES.size())));
        }
        List<@Nullable Expectation> other = outcomes.play(sequence);
        for (int call = 0; call < unsure; call++) {
          if (!Outcomes.endAlike(usual.get(call), other.get(call))) {
            unsure = call;
          } else if (!Objects.equals(usual.get(call), other.get(call))) {
            results.set(call);
          }
        }
        approaches.forEach(this::compare);
      }
    } finally {
      player.setClimate(Climate.USUAL);
      if (abroad) {
        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
      }
    }
    for (Approach approach : approaches.values()) {
      unsure = approach.moved && !approach.met ? Math.min(unsure, approach.call) : unsure;
    }
    return new Varying(results, unsure);
  }

  /** A branch that chance comes nearer to or further from, but never took here, may do anything. */
  private static final class Approach {
    final double distance;
    final int call;
    boolean moved;
    boolean met;

    Approach(double distance, int call) {
      this.distance = distance;
      this.call = call;
    }
  }

  private Map<Integer, Approach> approaches() {
    Map<Integer, Approach> approaches = new HashMap<>();
    Gauge gauge = player.lane().trace().gauge;
    for (int i = 0; gauge != null && i < gauge.size(); i++) {
      int goal = gauge.goal(i);
      if (gauge.distance(goal) > 0
          && goal == Gauge.passing(Gauge.probe(goal))
          && outcomes.program().points().get(Gauge.probe(goal)) instanceof Point.Branch) {
        approaches.put(goal, new Approach(gauge.distance(goal), gauge.call(goal)));
      }
    }
    return approaches;
  }

  private void compare(int goal, Approach approach) {
    double distance = Objects.requireNonNull(player.lane().trace().gauge).distance(goal);
    approach.met |= distance == 0;
    approach.moved |= distance != approach.distance && Double.isFinite(distance);
  }
}
