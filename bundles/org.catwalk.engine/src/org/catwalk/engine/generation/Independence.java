package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.observe.Outcomes;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.testcase.Expectation;

/** Keeps tests that share static fields from depending on the order in which they run. */
final class Independence {
  private static final int MOST_OTHERS = 12;

  private final Search search;
  private final Examiner examiner;
  private final Player player;

  Independence(Search search, Examiner examiner) {
    this.search = search;
    this.examiner = examiner;
    player = search.player;
  }

  /**
   * Marks what other tests can disturb as unstable, and removes the drafts that they can upset.
   * Gives the call, if there is one, that best puts the fields back before each test.
   */
  List<Call> ensure(List<Draft> drafts) {
    Mutants.activate(-1);
    List<Draft> users = new ArrayList<>();
    List<Draft> changers = new ArrayList<>();
    for (Draft draft : drafts) {
      player.play(List.of());
      draft.examination.calls().forEach(player::add);
      if (player.usesStatics()) {
        users.add(draft);
      }
      if (player.staticsFingerprint() != 0) {
        changers.add(draft);
      }
    }
    List<Call> best = List.of();
    Map<Draft, BitSet> least = disturbed(users, changers, best);
    for (int operation : size(least) == 0 ? List.<Integer>of() : search.repertoire.openings()) {
      Member member = search.repertoire.operation(operation).member();
      if (member.kind() == Member.Kind.STATIC_METHOD
          && member.parameters().isEmpty()
          && member.typing().exceptions().isEmpty()) {
        List<Call> reset = List.of(new Call(operation, member, List.of()));
        Map<Draft, BitSet> left = disturbed(users, changers, reset);
        best = size(left) < size(least) ? reset : best;
        least = best == reset ? left : least;
      }
    }
    least.forEach((draft, positions) -> draft.unstable.or(positions));
    Map<Draft, BitSet> disturbed = least;
    drafts.removeIf(
        draft ->
            disturbed.containsKey(draft)
                && disturbed
                    .getOrDefault(draft, new BitSet())
                    .get(draft.examination.message() + 1));
    return best;
  }

  private static int size(Map<Draft, BitSet> disturbed) {
    return disturbed.values().stream().mapToInt(BitSet::cardinality).sum();
  }

  /**
   * After each of some others alone, and after all of them. One position past the last means upset.
   */
  private Map<Draft, BitSet> disturbed(List<Draft> users, List<Draft> changers, List<Call> reset) {
    List<List<Draft>> histories = new ArrayList<>();
    int stride = changers.size() / MOST_OTHERS + 1;
    for (int i = 0; i < changers.size(); i += stride) {
      histories.add(List.of(changers.get(i)));
    }
    if (!changers.isEmpty()) {
      histories.addAll(
          List.of(
              List.of(),
              changers,
              IntStream.range(0, changers.size())
                  .mapToObj(i -> changers.get(changers.size() - 1 - i))
                  .toList()));
    }
    Map<Draft, BitSet> disturbed = new LinkedHashMap<>();
    for (Draft draft : users) {
      for (List<Draft> history : histories) {
        player.play(List.of());
        for (Draft earlier : history) {
          player.playOn(reset);
          player.playOn(earlier.examination.calls());
        }
        boolean ready = player.playOn(reset);
        compare(draft.examination, ready, disturbed.computeIfAbsent(draft, key -> new BitSet()));
      }
    }
    return disturbed;
  }

  private void compare(Examination examination, boolean ready, BitSet differing) {
    int upset = examination.message() + 1;
    if (!ready || !player.playOn(examination.calls().subList(0, examination.focus()))) {
      differing.set(examination.focus(), upset + 1);
      return;
    }
    for (int i = examination.focus(); i < examination.calls().size(); i++) {
      player.add(examination.calls().get(i));
      Expectation outcome = examiner.outcomes.last();
      if (i == examination.focus() && !Outcomes.endAlike(outcome, examination.outcomes().get(i))) {
        differing.set(i, upset + 1);
      } else if (examination.outcomes().get(i) != null
          && !Objects.equals(outcome, examination.outcomes().get(i))) {
        differing.set(i == examination.focus() && examination.threw() ? examination.message() : i);
        differing.set(examination.interactions());
      }
    }
  }
}
