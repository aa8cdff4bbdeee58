package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;

/** Decides which drafts stay, and what each of them asserts. */
final class Selection {
  private static final int MOST_EFFECTS = 3;

  private final Examiner examiner;
  private final Map<Draft, Map<Integer, Expectation>> before = new HashMap<>();

  /** For each member, the observers whose results it was seen to change. */
  private final Map<Member, Set<String>> effects = new HashMap<>();

  private final Program program;

  Selection(Program program, Examiner examiner) {
    this.program = program;
    this.examiner = examiner;
  }

  /** What the observers of a draft said before its focus, by position. */
  private Map<Integer, Expectation> before(Draft draft) {
    return before.computeIfAbsent(draft, this::observeBefore);
  }

  List<Draft> choose(List<Draft> drafts) {
    for (Draft draft : drafts) {
      changed(draft)
          .forEach(
              position ->
                  effects
                      .computeIfAbsent(draft.focus().member(), key -> new HashSet<>())
                      .add(name(draft, position)));
    }
    drafts.forEach(this::assertEffects);
    drafts.removeIf(
        draft ->
            draft.asserted.isEmpty()
                && draft.unstable.get(draft.examination.focus())
                && !takesBranch(draft));
    List<Draft> kept = cover(drafts);
    Map<Integer, Integer> counts = new HashMap<>();
    kept.forEach(draft -> draft.merits().forEach(merit -> counts.merge(merit, 1, Integer::sum)));
    List<Draft> longestFirst = new ArrayList<>(kept);
    longestFirst.sort(Comparator.comparingDouble(Draft::cost).reversed());
    for (Draft draft : longestFirst) {
      Set<Integer> merits = draft.merits();
      if (!draft.required && merits.stream().allMatch(merit -> counts.getOrDefault(merit, 0) > 1)) {
        merits.forEach(merit -> counts.merge(merit, -1, Integer::sum));
        kept.remove(draft);
      }
    }
    return kept;
  }

  /**
   * Takes, again and again, the test or further assertion that does most for each line that it
   * adds.
   */
  private List<Draft> cover(List<Draft> drafts) {
    record Offer(Draft draft, int position, Set<Integer> merits) {}
    List<Offer> offers = new ArrayList<>();
    for (Draft draft : drafts) {
      Set<Integer> own = draft.merits();
      offers.add(new Offer(draft, draft.examination.focus(), own));
      for (int position = draft.examination.focus() + 1;
          position <= draft.examination.message();
          position++) {
        Set<Integer> more = draft.offers(position) ? draft.merits(position) : Set.of();
        if (!own.containsAll(more)) {
          offers.add(
              new Offer(
                  draft,
                  position,
                  Stream.concat(own.stream(), more.stream())
                      .collect(Collectors.toCollection(HashSet::new))));
        }
      }
    }
    Set<Draft> kept = new LinkedHashSet<>(drafts.stream().filter(draft -> draft.required).toList());
    ToDoubleFunction<Offer> worth =
        offer ->
            offer.merits.size()
                / ((kept.contains(offer.draft)
                        ? 0
                        : 3 + offer.draft.cost() / 6 + (isStumble(offer.draft) ? 1000 : 0))
                    + (offer.position == offer.draft.examination.focus()
                        ? 0.1
                        : 1
                            + offer.draft.asserted.cardinality()
                            + awkwardness(offer.draft, offer.position)));
    for (offers.removeIf(offer -> offer.merits.isEmpty()); !offers.isEmpty(); ) {
      Offer best = Collections.max(offers, Comparator.comparingDouble(worth));
      kept.add(best.draft);
      best.draft.asserted.set(best.position, best.position != best.draft.examination.focus());
      List<Integer> taken = List.copyOf(best.merits);
      offers.removeIf(
          offer -> {
            taken.forEach(offer.merits::remove);
            return offer.merits.isEmpty();
          });
    }
    return new ArrayList<>(kept);
  }

  private boolean takesBranch(Draft draft) {
    return draft.merits().stream()
        .anyMatch(
            merit ->
                merit >= 0
                    && Gauge.probe(merit) < program.points().size()
                    && program.points().get(Gauge.probe(merit)) instanceof Point.Branch);
  }

  private static boolean isStumble(Draft draft) {
    return draft.examination.outcomes().get(draft.examination.focus())
            instanceof Expectation.Throws failure
        && failure.message() == null
        && failure
            .type()
            .binary()
            .matches(
                "java\\.lang\\.(NullPointer|ArrayIndex|StringIndex|ClassCast|NegativeArray).*");
  }

  /** The observers that show what the focus did, or what it might have done and did not. */
  private void assertEffects(Draft draft) {
    Examination examination = draft.examination;
    List<Integer> shown = changed(draft);
    List<Integer> observers =
        IntStream.range(examination.focus() + 1, examination.calls().size())
            .filter(
                position ->
                    draft.offers(position)
                        && examination.outcomes().get(position) instanceof Expectation.Returns)
            .boxed()
            .toList();
    if (shown.isEmpty()) {
      Set<String> usual = effects.getOrDefault(draft.focus().member(), Set.of());
      shown =
          observers.stream()
              .filter(
                  position ->
                      root(draft, position) != examination.focus()
                          && usual.contains(name(draft, position)))
              .toList();
      take(draft, shown, 1);
    } else {
      take(draft, shown, MOST_EFFECTS);
    }
    take(
        draft,
        observers.stream()
            .filter(position -> root(draft, position) == examination.focus())
            .toList(),
        2);
    if (draft.offers(examination.interactions())
        && examination.requests().stream()
            .anyMatch(request -> request.during() == examination.focus())) {
      draft.asserted.set(examination.interactions());
    }
    if (draft.asserted.isEmpty()
        && examination.outcomes().get(examination.focus()) instanceof Expectation.Completes) {
      take(
          draft,
          observers.stream()
              .filter(
                  position ->
                      draft.focus().member().hasReceiver()
                          && root(draft, position) == draft.focus().receiver())
              .toList(),
          1);
    }
  }

  /** The plainest first, and an awkward one only if there is no other. */
  private void take(Draft draft, List<Integer> positions, int most) {
    List<Integer> sorted = new ArrayList<>(positions);
    sorted.sort(
        Comparator.<Integer>comparingInt(position -> awkwardness(draft, position))
            .thenComparing(position -> -draft.merits(position).size()));
    Set<List<Value>> contents = new HashSet<>();
    sorted.removeIf(
        position ->
            draft.examination.outcomes().get(position) instanceof Expectation.Returns returns
                && !returns.value().parts().isEmpty()
                && !contents.add(literals(returns.value())));
    for (int i = 0;
        i < Math.min(most, sorted.size()) && (i == 0 || awkwardness(draft, sorted.get(i)) < 2);
        i++) {
      draft.asserted.set(sorted.get(i));
    }
  }

  /** An array and a list of the same elements say the same. */
  private static List<Value> literals(Value value) {
    List<Value> literals = new ArrayList<>();
    Value.visit(List.of(value), literals::add);
    literals.removeIf(part -> !(part instanceof Value.Literal));
    return literals;
  }

  private static int awkwardness(Draft draft, int position) {
    if (position >= draft.examination.calls().size()) {
      return 0;
    }
    Call call = draft.examination.calls().get(position);
    Expectation outcome = draft.examination.outcomes().get(position);
    String text =
        outcome instanceof Expectation.Returns returns ? JavaText.of(returns.value()) : "null";
    return (call.member().name().matches("toString|hashCode") ? 2 : 0)
        + (call.uses().length() > draft.examination.focus() + 1 ? 2 : 0)
        + (text.matches("null|false|0|0\\.0|0L|Double\\.NaN")
            ? 1
            : text.matches("-?\\d+\\.\\d{7,}.*") || text.length() > 60 ? 2 : 0);
  }

  private List<Integer> changed(Draft draft) {
    List<Integer> changed = new ArrayList<>();
    before(draft)
        .forEach(
            (position, was) -> {
              if (draft.offers(position)
                  && !was.equals(draft.examination.outcomes().get(position))) {
                changed.add(position);
              }
            });
    return changed;
  }

  private static String name(Draft draft, int position) {
    return draft.examination.calls().get(position).member().name();
  }

  /** The position, up to the focus, of the object that an observer looks into. */
  private static int root(Draft draft, int position) {
    int at = position;
    while (at > draft.examination.focus()) {
      at = draft.examination.calls().get(at).uses().nextSetBit(0);
    }
    return at;
  }

  /** Makes the same observations with a call that does nothing in place of the focus. */
  private Map<Integer, Expectation> observeBefore(Draft draft) {
    Examination examination = draft.examination;
    List<Call> calls = examination.calls();
    Map<Integer, Expectation> said = new TreeMap<>();
    Mutants.activate(-1);
    examiner.player.play(calls.subList(0, examination.focus()));
    Call idle =
        new Call(-1, Member.variable(TypeName.of(Object.class), ""), List.of(new Value.Null()));
    for (int i = examination.focus(); i < calls.size(); i++) {
      boolean possible = root(draft, i) != examination.focus();
      Expectation outcome =
          examiner.player.add(possible ? calls.get(i) : idle) && possible
              ? examiner.outcomes.last()
              : null;
      if (outcome != null) {
        said.put(i, outcome);
      }
    }
    return said;
  }
}
