package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;

/** What a test's name can say of the scene that is set for the call under test. */
final class Situation {
  private final TestCase test;
  private final Call focus;
  private final ValueWords words;

  Situation(TestCase test) {
    this.test = test;
    focus = test.steps().get(test.focus()).call();
    words = new ValueWords(test);
  }

  List<Trait> traits() {
    Arguments arguments = new Arguments(test);
    List<Trait> traits = new ArrayList<>(arguments.traits());
    traits.add(collaborator());
    boolean explained = traits.stream().anyMatch(trait -> !trait.at(0).isEmpty());
    if (focus.member().hasReceiver()) {
      boolean unexplained = arguments.refused && !explained && condition(true).isEmpty();
      traits.addAll(origin(test.steps().get(focus.receiver()).call(), unexplained));
    }
    traits.add(state(explained, arguments.refused));
    return traits;
  }

  /** What the stubs were last told. */
  private Trait collaborator() {
    List<String> told = new ArrayList<>(List.of(""));
    String failure = "";
    for (Step step : test.steps().subList(0, test.focus() + 1)) {
      for (Step.Stubbing stubbing : step.stubbings()) {
        String method = "When" + Camel.upper(stubbing.method().name());
        Value result = stubbing.results().get(0);
        boolean plain = words.constant(result) != null || !words.remarkable(result).isEmpty();
        String given =
            plain && !words.rough(result).isEmpty()
                ? words.rough(result)
                : Camel.noun(stubbing.method().typing().result());
        told.add(method + (result instanceof Value.Throw ? "Throws" : "Returns" + given));
        failure = result instanceof Value.Throw ? method + "Throws" : failure;
      }
    }
    String last = told.get(told.size() - 1);
    String lastTwo = told.size() < 3 ? last : told.get(told.size() - 2) + last;
    return Trait.of(
        Trait.Role.COLLABORATOR, 0, failure, failure.isEmpty() ? last : failure, lastTwo);
  }

  /** How the receiver was made: as a whole, and by each argument that has a name. */
  private List<Trait> origin(Call maker, boolean unexplained) {
    String noun = Camel.noun(maker.member().typing().result());
    Value made = new Value.Earlier(focus.receiver());
    if (maker.member().hasReceiver()) {
      return List.of(
          Trait.of(Trait.Role.ORIGIN, 0, "", "", "On" + Camel.property(maker.member().name())));
    } else if (maker.member().kind() == Member.Kind.CONSTANT) {
      return List.of(Trait.of(Trait.Role.ORIGIN, 0, "", "On" + words.rough(made)));
    } else if (maker.passed().isEmpty()) {
      String fresh = setUp().isEmpty() ? "OnNew" + noun : "";
      return List.of(
          Trait.of(
              Trait.Role.ORIGIN, 0, unexplained && focus.passed().isEmpty() ? fresh : "", fresh));
    }
    List<Trait> traits = new ArrayList<>();
    for (int i = 0; i < maker.passed().size(); i++) {
      Value value = maker.passed().get(i);
      String name = Arguments.name(maker.member(), i);
      String rough = words.rough(value);
      String exact =
          words.exact(value).isEmpty() || words.text(value).isPresent()
              ? rough
              : words.exact(value);
      if (!name.isEmpty() && !name.equals(noun)) {
        traits.add(Trait.of(Trait.Role.ORIGIN, i, "", clause(name, rough), clause(name, exact)));
      }
    }
    String rough = words.rough(made).matches("|Positive") ? "" : "On" + words.rough(made) + noun;
    String exact =
        words.size(words.plain(maker.passed().get(0))) > 1
            ? "On" + words.exact(maker.passed().get(0)) + noun
            : rough;
    return traits.isEmpty() ? List.of(Trait.of(Trait.Role.ORIGIN, 0, "", rough, exact)) : traits;
  }

  private static String clause(String name, String adjective) {
    return adjective.isEmpty() ? "" : "When" + name + "Is" + adjective;
  }

  private Trait state(boolean explained, boolean refused) {
    List<Call> before = setUp();
    String condition = focus.member().hasReceiver() ? condition(refused) : "";
    if (before.isEmpty()) {
      return Trait.of(Trait.Role.STATE, 0, explained ? "" : condition, condition);
    }
    Call last = before.get(before.size() - 1);
    int repeats =
        before.stream().filter(call -> verb(call).equals(verb(last))).mapToInt(Call::times).sum();
    String times = repeats == 1 ? "" : repeats == 2 ? "Twice" : ValueWords.count(repeats, "Times");
    String after = "After" + verb(last) + times;
    List<String> verbs = before.stream().map(Situation::verb).distinct().toList();
    String both =
        verbs.size() == 1
            ? after
            : "After" + String.join("And", verbs.subList(verbs.size() - 2, verbs.size()));
    String given =
        last.passed().stream()
            .map(words::remarkable)
            .filter(word -> !word.isEmpty())
            .findFirst()
            .orElse("");
    String usual = refused && !condition.isEmpty() ? condition : after;
    return Trait.of(
        Trait.Role.STATE,
        0,
        explained ? "" : usual,
        usual,
        both,
        given.isEmpty() ? both : "After" + verb(last) + given);
  }

  /**
   * A state for which the class has a word of its own. One of several words is mostly an option.
   */
  private String condition(boolean refused) {
    String empty = "";
    for (TestCase.Reading reading : test.readings()) {
      String name = reading.observer().name();
      Object value =
          reading.observer().equals(focus.member()) ? null : words.constant(reading.before());
      if (Boolean.TRUE.equals(value)
          && name.matches(refused ? "is\\p{Lu}.*" : "is\\p{Lu}\\p{Ll}+")) {
        return "When" + Camel.property(name);
      } else if (Integer.valueOf(0).equals(value) && name.matches("size|length|count")) {
        empty = "WhenEmpty";
      }
    }
    return empty;
  }

  private static String verb(Call call) {
    String name = Camel.upper(call.member().name());
    return call.member().kind() == Member.Kind.ASSIGNMENT ? "Setting" + name : name;
  }

  /** The calls before the focus that are made for their effect, and not to build an argument. */
  private List<Call> setUp() {
    BitSet used = new BitSet();
    test.steps().forEach(step -> used.or(step.call().uses()));
    return IntStream.range(0, test.focus())
        .filter(step -> !used.get(step))
        .mapToObj(step -> test.steps().get(step).call())
        .filter(call -> call.member().kind() != Member.Kind.INJECTION)
        .filter(
            call ->
                call.member().hasReceiver()
                    ? call.receiver() == focus.receiver() && focus.member().hasReceiver()
                        || !focus.uses().get(call.receiver())
                    : call.member().kind() == Member.Kind.STATIC_METHOD)
        .toList();
  }
}
