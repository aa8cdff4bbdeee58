package org.catwalk.engine.generation;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.catwalk.engine.reach.Attempt;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.testcase.Expectation;

/** A test in the making: an examined sequence, what it is good for, and what it will assert. */
final class Draft {
  final Examination examination;

  /** The positions that must not be asserted. */
  final BitSet unstable;

  /** For the focus and each observer, the goals that its call meets. */
  final Map<Integer, Set<Integer>> goals = new TreeMap<>();

  /** For each mutant that it tells apart, the positions that do. */
  final Map<Integer, BitSet> kills = new TreeMap<>();

  final BitSet infected;
  private final boolean intrudes;

  /** Whether it stays even if others do all that it does. */
  boolean required;

  /** The positions that it asserts. */
  final BitSet asserted = new BitSet();

  Draft(Examination examination, BitSet unstable, BitSet infected, boolean intrudes) {
    this.intrudes = intrudes;
    this.examination = examination;
    this.unstable = (BitSet) unstable.clone();
    this.infected = infected;
  }

  /** Mutants and operations are numbered apart from the gauge's goals. */
  static int killing(int mutant) {
    return -1 - mutant;
  }

  static int returning(Member member) {
    return 1 << 30 | (member.name() + member.parameters()).hashCode() & (1 << 30) - 1;
  }

  Call focus() {
    return examination.calls().get(examination.focus());
  }

  /** The goals and mutants that asserting one position takes care of. */
  Set<Integer> merits(int position) {
    Set<Integer> merits = new HashSet<>(goals.getOrDefault(position, Set.of()));
    kills.forEach(
        (mutant, positions) -> {
          if (positions.get(position)) {
            merits.add(killing(mutant));
          }
        });
    return merits;
  }

  /** Those of all that it asserts. */
  Set<Integer> merits() {
    Set<Integer> merits = merits(examination.focus());
    asserted.stream().forEach(position -> merits.addAll(merits(position)));
    return merits;
  }

  /** Whether the position is an observer, or stands for a further assertion, that may be used. */
  boolean offers(int position) {
    return !unstable.get(position)
        && (position == examination.interactions()
            ? !examination.requests().isEmpty()
                || kills.values().stream().anyMatch(positions -> positions.get(position))
            : position == examination.message()
                ? examination.outcomes().get(examination.focus())
                        instanceof Expectation.Throws failure
                    && failure.message() != null
                : position > examination.focus() && examination.outcomes().get(position) != null);
  }

  double cost() {
    return Attempt.cost(examination.calls().subList(0, examination.focus() + 1))
        + (intrudes ? Attempt.INTRUSION : 0);
  }
}
