package org.catwalk.source.naming;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.sequence.Identifiers;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** One test's name, which can be made to say more. */
final class TestName {
  private final String action;
  private final List<Trait> traits;
  private final Map<Trait, Integer> levels = new HashMap<>();

  TestName(TestCase test, @Nullable Finding finding) {
    Member member = test.steps().get(test.focus()).call().member();
    action =
        switch (member.kind()) {
          case CONSTRUCTOR, INNER_CONSTRUCTOR -> "constructor";
          case CONSTANT, INITIALISER ->
              Identifiers.lowered(Camel.upper(member.name()) + "Constant");
          case ASSIGNMENT -> "setting" + Camel.upper(member.name());
          default -> Identifiers.lowered(member.name());
        };
    traits = new Situation(test).traits();
    Consequence consequence = new Consequence(test);
    traits.add(finding == null ? consequence.trait() : consequence.fixing(finding));
  }

  List<Trait> traits() {
    return traits;
  }

  /** Has the name say its own trait of the same role and index at this level, or a higher one. */
  void refine(Trait like, int level) {
    for (Trait trait : traits) {
      if (trait.role() == like.role() && trait.index() == like.index()) {
        levels.merge(trait, level, Math::max);
      }
    }
  }

  /** What the name would be after {@link #refine}. */
  String refined(Trait like, int level) {
    Map<Trait, Integer> before = Map.copyOf(levels);
    refine(like, level);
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
      if (!phrase.isEmpty() && trait.role() == Trait.Role.ARGUMENT) {
        boolean bare =
            phrase.matches("(Above|EqualTo).*|Itself")
                || action.matches(".*(With|To|By|Of|From|At|For)");
        name.append(hasArgument ? "And" : bare ? "" : "With");
        hasArgument = true;
      } else if (!phrase.isEmpty() && trait.role() == Trait.Role.COLLABORATOR) {
        name.append("When");
      }
      name.append(phrase);
    }
    return name.toString();
  }
}
