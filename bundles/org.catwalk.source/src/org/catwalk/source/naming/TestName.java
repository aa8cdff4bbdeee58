package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.sequence.Identifiers;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** One test's name, which can be made to say more. */
final class TestName {
  /** Of a rule that a test checks. */
  private static final int MOST_WORDS = 10;

  private final String action;
  private final List<Trait> traits = new ArrayList<>();
  private final Map<Trait, Integer> levels = new HashMap<>();

  TestName(TypeName subject, TestCase test, @Nullable Finding finding) {
    if (test.steps().get(test.steps().size() - 1).expectation() instanceof Expectation.Holds rule
        && !TextWords.gist(rule.message(), MOST_WORDS).isEmpty()) {
      action = Identifiers.lowered(TextWords.gist(rule.message(), MOST_WORDS));
      return;
    }
    action = action(subject, test.steps().get(test.focus()).call().member());
    traits.addAll(new Situation(test).traits());
    Consequence consequence = new Consequence(test);
    traits.add(finding == null ? consequence.trait() : consequence.fixing(finding));
  }

  /** A member of another class, such as the subject's iterator, says whose it is. */
  private static String action(TypeName subject, Member member) {
    String verb =
        switch (member.kind()) {
          case CONSTRUCTOR, INNER_CONSTRUCTOR -> "constructor";
          case CONSTANT, INITIALISER -> Camel.upper(member.name()) + "Constant";
          case ASSIGNMENT -> "setting" + Camel.upper(member.name());
          default -> member.name();
        };
    String owner = Camel.noun(member.owner());
    return Identifiers.lowered(
        owner.equals(Camel.noun(subject)) ? verb : owner + Camel.upper(verb));
  }

  List<Trait> traits() {
    return traits;
  }

  /** Has the name say its own trait of the same role and index at this level, or a higher one. */
  void refine(Trait.Place place, int level) {
    for (Trait trait : traits) {
      if (trait.place().equals(place)) {
        levels.merge(trait, level, Math::max);
      }
    }
  }

  /** What the name would be after {@link #refine}. */
  String refined(Trait.Place place, int level) {
    Map<Trait, Integer> before = Map.copyOf(levels);
    refine(place, level);
    String name = toString();
    levels.clear();
    levels.putAll(before);
    return name;
  }

  @Override
  public String toString() {
    StringBuilder name = new StringBuilder(action);
    boolean hasArgument = false;
    for (Trait trait : traits) {
      String phrase = trait.at(levels.getOrDefault(trait, 0));
      if (!phrase.isEmpty() && trait.place().role() == Trait.Role.ARGUMENT) {
        boolean bare =
            phrase.matches("(Above|EqualTo).*|Itself")
                || action.matches("equals|.*(Equals|With|To|By|Of|From|At|For)");
        name.append(hasArgument ? "And" : bare ? "" : "With");
        hasArgument = true;
      }
      name.append(phrase);
    }
    return name.toString().replaceAll("(?<=When.{1,60})When(?=\\p{Lu})", "And");
  }
}
