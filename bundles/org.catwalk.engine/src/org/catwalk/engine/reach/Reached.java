package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Sequence;

/** Words what the search reached as rows. */
public record Reached(Search search) {
  private static final int MOST = 300;

  /**
   * A short sequence for each of these branches that it took, unless an earlier one takes it too.
   */
  public List<Row> rows(BitSet branches) {
    Player player = search.player;
    BitSet left = (BitSet) branches.clone();
    List<Row> rows = new ArrayList<>();
    for (Archive.Goal goal : search.archive.goals()) {
      Attempt witness = goal.witness();
      if (witness != null
          && rows.size() < MOST
          && goal.number == Gauge.passing(Gauge.probe(goal.number))
          && left.get(Gauge.probe(goal.number))) {
        Predicate<List<Call>> takes =
            calls ->
                (player.play(calls) || !player.isSpoilt() && player.calls().size() == calls.size())
                    && search.gauge().distance(goal.number) == 0;
        Shrinker shrinker = new Shrinker(search.repertoire, witness.calls(), takes);
        shrinker.shorten();
        List<Call> calls = shrinker.simplify();
        if (takes.test(calls)) {
          left.stream()
              .filter(probe -> search.gauge().distance(Gauge.passing(probe)) == 0)
              .boxed()
              .toList()
              .forEach(left::clear);
          rows.add(new Row(new Sequence(calls), player.outcome(), false, Verdict.UNCHECKED));
        }
      }
    }
    rows.sort(Comparator.comparingInt(row -> row.sequence().calls().size()));
    return rows;
  }
}
