package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Types;

/** What a test's name can say of the arguments and the set-up of the call under test. */
final class Situation {
  private static final int FEW = 3;

  private final TestCase test;
  private final Call focus;
  private final ValueWords words;

  /** Whether the call turned its arguments down. */
  private final boolean refused;

  Situation(TestCase test) {
    this.test = test;
    focus = test.steps().get(test.focus()).call();
    words = new ValueWords(test);
    Expectation expectation = test.steps().get(test.focus()).expectation();
    refused =
        expectation instanceof Expectation.Throws
            || expectation instanceof Expectation.Returns returns
                && Boolean.FALSE.equals(words.constant(returns.value()));
  }

  List<Trait> traits() {
    List<Trait> traits = new ArrayList<>();
    int remarkable = mostRemarkable();
    for (int i = 0; i < focus.passed().size(); i++) {
      traits.add(argument(i, i == remarkable));
    }
    traits.add(collaborator());
    boolean explained = traits.stream().anyMatch(trait -> !trait.at(0).isEmpty());
    traits.add(origin());
    traits.add(state(explained));
    return traits;
  }

  /** The position of the one argument that a name mentions unasked, or a negative number. */
  private int mostRemarkable() {
    List<String> said = focus.passed().stream().map(words::remarkable).toList();
    for (String word : ValueWords.REMARKABLE) {
      if (said.contains(word)
          && (!word.equals("Zero")
              || said.size() == 1
              || refused && Collections.frequency(said, word) == 1)) {
        return said.indexOf(word);
      }
    }
    return -1;
  }

  private Trait argument(int index, boolean remarkable) {
    Value value = focus.passed().get(index);
    String noun = noun(index);
    if (focus.member().hasReceiver() && value.equals(new Value.Earlier(focus.receiver()))) {
      return Trait.of(Trait.Role.ARGUMENT, index, "Itself");
    }
    String relation = relation(value);
    boolean alone = focus.passed().size() == 1;
    String related = relation.isEmpty() ? "" : (alone ? "" : noun) + relation;
    String rough = !related.isEmpty() && !remarkable ? related : words.rough(value) + noun;
    String first = remarkable ? rough : refused ? related : "";
    boolean number =
        words.constant(value) instanceof Number || words.constant(value) instanceof Character;
    String exact =
        number && words.remarkable(value).isEmpty()
            ? noun + words.exact(value)
            : words.exact(value) + noun;
    String contents =
        words.size(words.plain(value)) > 0 ? noun + "Of" + words.contents(value) : exact;
    return Trait.of(Trait.Role.ARGUMENT, index, first, rough, exact, contents + changes(value));
  }

  /** What was last done to an argument that the test has made. */
  private String changes(Value value) {
    List<Call> calls = value instanceof Value.Earlier made ? callsOn(made.call()) : List.of();
    return calls.isEmpty() ? "" : "After" + verb(calls.get(calls.size() - 1));
  }

  private String noun(int index) {
    Member member = focus.member();
    int position = index + member.parameters().size() - focus.passed().size();
    List<String> names = member.typing().names();
    TypeName type = member.typing().parameters().get(position);
    String name = names.size() == member.parameters().size() ? names.get(position) : "";
    boolean cryptic = name.length() <= 3 && !Types.isPrimitive(type) && !name.matches("key|id");
    if (!name.isEmpty()
        && !(cryptic && member.parameters().size() == 1)
        && !(member.overloaded() && cryptic)) {
      return Camel.upper(name);
    }
    boolean twin =
        Collections.frequency(member.parameters(), member.parameters().get(position)) > 1;
    return (twin ? TestNames.ordinal(index + 1) : "") + Camel.noun(type);
  }

  /** How a number stands to what the receiver says of itself, where that can be the point. */
  private String relation(Value value) {
    if (!(words.constant(value) instanceof Number argument)) {
      return "";
    }
    List<TestCase.Reading> numbers =
        test.readings().stream()
            .filter(reading -> words.constant(reading.before()) instanceof Number)
            .filter(reading -> !reading.observer().overridesObject())
            .toList();
    for (TestCase.Reading reading : numbers) {
      String property = Camel.property(reading.observer().name());
      if ((numbers.size() <= FEW || property.matches("Size|Length|Count|Capacity"))
          && words.constant(reading.before()) instanceof Number before) {
        double excess = argument.doubleValue() - before.doubleValue();
        if (excess == 1 && refused) {
          return "Above" + property;
        } else if (excess == 0 && argument.doubleValue() != 0) {
          return "EqualTo" + property;
        }
      }
    }
    return "";
  }

  /** What the stubs were last told. */
  private Trait collaborator() {
    List<String> told = new ArrayList<>();
    String failure = "";
    for (Step step : test.steps().subList(0, test.focus() + 1)) {
      for (Step.Stubbing stubbing : step.stubbings()) {
        String method = Camel.upper(stubbing.method().name());
        Value result = stubbing.results().get(0);
        String given =
            words.rough(result).isEmpty()
                ? Camel.noun(stubbing.method().typing().result())
                : words.rough(result);
        told.add(method + (result instanceof Value.Throw ? "Throws" : "Returns" + given));
        failure = result instanceof Value.Throw ? method + "Throws" : failure;
      }
    }
    String last = told.isEmpty() ? "" : told.get(told.size() - 1);
    String lastTwo = String.join("And", told.subList(Math.max(0, told.size() - 2), told.size()));
    return Trait.of(
        Trait.Role.COLLABORATOR, 0, failure, failure.isEmpty() ? last : failure, lastTwo);
  }

  /** How the receiver was made. */
  private Trait origin() {
    if (!focus.member().hasReceiver()) {
      return Trait.of(Trait.Role.ORIGIN, 0, "");
    }
    Call maker = test.steps().get(focus.receiver()).call();
    String noun = Camel.noun(maker.member().typing().result());
    Value made = new Value.Earlier(focus.receiver());
    if (maker.member().kind() == Member.Kind.CONSTANT || maker.member().hasReceiver()) {
      return Trait.of(Trait.Role.ORIGIN, 0, "", "Of" + Camel.property(maker.member().name()));
    } else if (maker.passed().isEmpty()) {
      return Trait.of(
          Trait.Role.ORIGIN, 0, "", callsOn(focus.receiver()).isEmpty() ? "OfNew" + noun : "");
    }
    String rough =
        maker.passed().stream()
            .map(words::rough)
            .filter(word -> !word.isEmpty())
            .distinct()
            .limit(2)
            .collect(Collectors.joining());
    String contents =
        maker.passed().stream().limit(4).map(words::contents).collect(Collectors.joining());
    return Trait.of(
        Trait.Role.ORIGIN, 0, "", "Of" + rough + noun, "Of" + words.exact(made), "Of" + contents);
  }

  private Trait state(boolean explained) {
    List<Call> before = focus.member().hasReceiver() ? callsOn(focus.receiver()) : staticCalls();
    String condition = condition();
    if (before.isEmpty()) {
      return Trait.of(Trait.Role.STATE, 0, explained ? "" : condition, condition);
    }
    Call last = before.get(before.size() - 1);
    int repeats =
        before.stream().filter(call -> verb(call).equals(verb(last))).mapToInt(Call::times).sum();
    String times =
        repeats == 1 ? "" : repeats == 2 ? "Twice" : ValueWords.number(repeats, "Many") + "Times";
    String after = "After" + verb(last) + times;
    List<String> verbs = before.stream().map(Situation::verb).distinct().toList();
    String both =
        verbs.size() == 1
            ? after
            : "After" + String.join("And", verbs.subList(verbs.size() - 2, verbs.size()));
    String usual = refused && !condition.isEmpty() ? condition : after;
    return Trait.of(
        Trait.Role.STATE,
        0,
        explained ? "" : usual,
        after,
        both,
        "After" + verb(last) + words.all(last.passed()) + times);
  }

  /** A state for which the class has a word of its own. */
  private String condition() {
    String empty = "";
    for (TestCase.Reading reading : test.readings()) {
      String name = reading.observer().name();
      Object value = words.constant(reading.before());
      if (reading.observer().equals(focus.member())) {
        continue;
      } else if (Boolean.TRUE.equals(value) && name.matches("is\\p{Lu}.*")) {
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

  private List<Call> callsOn(int receiver) {
    return earlier()
        .filter(call -> call.member().hasReceiver() && call.receiver() == receiver)
        .toList();
  }

  /** Those that are made for their effect alone. */
  private List<Call> staticCalls() {
    BitSet used = new BitSet();
    test.steps().forEach(step -> used.or(step.call().uses()));
    return IntStream.range(0, test.focus())
        .filter(step -> !used.get(step))
        .mapToObj(step -> test.steps().get(step).call())
        .filter(call -> call.member().kind() == Member.Kind.STATIC_METHOD)
        .toList();
  }

  private Stream<Call> earlier() {
    return test.steps().subList(0, test.focus()).stream().map(Step::call);
  }
}
