package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;

/** What a test's name can say of the outcome of the call under test. */
final class Consequence {
  private final TestCase test;
  private final Step focus;
  private final ValueWords words;

  Consequence(TestCase test) {
    this.test = test;
    focus = test.steps().get(test.focus());
    words = new ValueWords(test);
  }

  /** What will be true once the fault is fixed. */
  Trait fixing(Finding finding) {
    Expectation expectation = test.steps().get(test.steps().size() - 1).expectation();
    if (expectation instanceof Expectation.Avoids avoids) {
      return outcome("DoesNotThrow" + Camel.exception(avoids.type()));

    } else if (expectation instanceof Expectation.Differs differs) {
      return outcome("DoesNotReturn" + value(differs.value(), true));
    } else if (expectation != null && !(expectation instanceof Expectation.Completes)) {
      return trait();
    }
    return outcome(
        switch (finding.kind()) {
          case HANG -> "Terminates";
          case EXIT -> "DoesNotExit";
          case OUT_OF_MEMORY -> "DoesNotRunOutOfMemory";
          case STACK_OVERFLOW -> "DoesNotOverflowTheStack";
          default -> "Completes";
        });
  }

  Trait trait() {
    Expectation expectation = focus.expectation();
    Member member = focus.call().member();
    if (expectation instanceof Expectation.Throws thrown) {
      String plain = "Throws" + Camel.exception(thrown.type());
      String message = thrown.message();
      String gist = message == null ? "" : TextWords.gist(message, 2);
      return outcome(plain, plain, plain, gist.isEmpty() ? plain : plain + "Saying" + gist);
    }
    List<String> effects = effects();
    String effect = effects.isEmpty() ? "" : effects.get(0);
    String twoEffects = effects.size() < 2 ? effect : effect + "And" + effects.get(1);
    if (expectation instanceof Expectation.Returns returns) {
      String rough = "Returns" + value(returns.value(), false);
      boolean routine = !effect.isEmpty() && rough.equals("ReturnsTrue");
      return routine
          ? outcome(effect, effect, twoEffects)
          : outcome(rough, rough, "Returns" + value(returns.value(), true));
    } else if (!effect.isEmpty()) {
      return outcome(effect, effect, twoEffects);
    } else if (expectation instanceof Expectation.Same same) {
      return outcome("Returns" + same(same.value()));
    } else if (member.result().isVoid()) {
      return outcome(unchanged());
    }
    String verb =
        member.hasReceiver() || member.kind() == Member.Kind.STATIC_METHOD
            ? "Returns"
            : member.kind() == Member.Kind.CONSTANT ? "Is" : "Creates";
    String noun = Camel.noun(member.typing().result());
    List<String> seen = observations();
    String state =
        seen.stream().filter(word -> word.startsWith("Is")).findFirst().orElse("Is").substring(2);
    List<String> properties = seen.stream().filter(word -> !word.startsWith("Is")).toList();
    String with = properties.isEmpty() ? "" : "With" + properties.get(0);
    String plain = verb + state + noun;
    return outcome(
        plain,
        plain,
        plain + with,
        plain + with + (properties.size() > 1 ? "And" + properties.get(1) : ""));
  }

  private static Trait outcome(String... phrases) {
    return Trait.of(Trait.Role.OUTCOME, 0, phrases);
  }

  /** Claims no more than the test asserts. */
  private String unchanged() {
    List<Member> kept = readings().stream().map(TestCase.Reading::observer).toList();
    return test.steps().subList(test.focus() + 1, test.steps().size()).stream()
        .map(step -> step.call().member())
        .filter(kept::contains)
        .map(
            observer ->
                observer.name().matches("is\\p{Lu}.*")
                    ? "KeepsState"
                    : "Keeps" + property(observer))
        .findFirst()
        .orElse("Completes");
  }

  private List<TestCase.Reading> readings() {
    return focus.call().member().hasReceiver() ? test.readings() : List.of();
  }

  private static String property(Member observer) {
    return observer.overridesObject()
        ? "State"
        : observer.name().matches("toArray|toList") ? "Contents" : Camel.property(observer.name());
  }

  private String same(Value value) {
    Call call = focus.call();
    return call.member().hasReceiver() && value.equals(new Value.Earlier(call.receiver()))
        ? "Itself"
        : call.passed().contains(value)
            ? "ItsArgument"
            : "Same" + Camel.noun(call.member().typing().result());
  }

  private String value(Value value, boolean exactly) {
    Member member = focus.call().member();
    Object constant = words.constant(value);
    String remarkable = words.remarkable(value);
    TypeName type = words.type(value, member.typing().result());
    if (constant instanceof Number number) {
      return number(number, remarkable, exactly);
    } else if (constant instanceof Boolean
        || constant instanceof Character
        || remarkable.equals("Null")
        || value instanceof Value.Made made && made.maker().kind() == Member.Kind.CONSTANT) {
      return words.rough(value);
    } else if (!remarkable.isEmpty()) {
      return remarkable + (type.isArray() ? "Array" : Camel.noun(type));
    } else if (focus.call().passed().contains(value)) {
      return "ItsArgument";
    } else if (wasGiven(value) && !member.overridesObject()) {
      return "StoredValue";
    } else if (words.size(value) > 0) {
      String element = type.isArray() ? Camel.noun(type.arguments().get(0)) : "Element";
      return ValueWords.count(
          words.size(value),
          element + (words.size(value) == 1 || element.endsWith("s") ? "" : "s"));
    }
    if (type.binary().startsWith("java.math.")) {
      return "Amount";
    } else if (constant instanceof String text && !TextWords.word(text).isEmpty()) {
      return TextWords.word(text);
    }
    return constant instanceof String text
        ? (exactly ? TextWords.sort(text) : "") + "Text"
        : Camel.noun(type);
  }

  private String number(Number number, String remarkable, boolean exactly) {
    String name = focus.call().member().name();
    if (name.equals("hashCode")) {
      return "Hash";
    } else if (name.startsWith("compare") && !exactly || ValueWords.number(number).isEmpty()) {
      return switch (remarkable) {
        case "NaN", "Zero" -> remarkable;
        case "Infinite" -> "Infinity";
        case "Max", "Min" -> remarkable + "Value";
        default -> remarkable.isEmpty() ? "Positive" : remarkable;
      };
    }
    return ValueWords.number(number);
  }

  /** Whether an earlier call had it among its arguments. */
  private boolean wasGiven(Value value) {
    List<Value> given = new ArrayList<>();
    test.steps()
        .subList(0, test.focus())
        .forEach(step -> Value.visit(step.call().passed(), given::add));
    return given.contains(value);
  }

  /** What the call did to its receiver and to stubs, from the most telling. */
  private List<String> effects() {
    List<String> named = Camel.words(focus.call().member().name());
    Comparator<TestCase.Reading> telling =
        Comparator.<TestCase.Reading, Boolean>comparing(
                reading ->
                    Collections.disjoint(
                        named, Camel.words(Camel.property(reading.observer().name()))))
            .thenComparing(reading -> reading.observer().overridesObject())
            .thenComparing(reading -> !reading.observer().name().matches("size|length|count|getN"))
            .thenComparing(reading -> !(words.constant(reading.before()) instanceof Number));
    Stream<String> changes =
        readings().stream()
            .filter(reading -> reading.after() != null && !reading.before().equals(reading.after()))
            .sorted(telling)
            .map(this::change);
    Stream<String> calls =
        test.interactions().stream()
            .filter(received -> !received.calls().isEmpty())
            .map(received -> received.calls().get(received.calls().size() - 1).method())
            .sorted(Comparator.comparing(method -> !method.result().isVoid()))
            .map(method -> "Calls" + Camel.upper(method.name()));
    return Stream.concat(changes, calls).distinct().toList();
  }

  private String change(TestCase.Reading reading) {
    String name = reading.observer().name();
    String property = property(reading.observer());
    Value after = reading.after();
    Object now = after == null ? null : words.constant(after);
    if (focus.call().member().name().startsWith("set") && focus.call().passed().contains(after)) {
      return "Updates" + property;
    } else if (now instanceof Boolean truth && name.matches("is\\p{Lu}.*")) {
      return "MakesIt" + (truth.booleanValue() ? "" : "Not") + property;
    } else if (now instanceof Boolean truth) {
      return "Makes" + property + (truth.booleanValue() ? "True" : "False");
    } else if (now instanceof Number second
        && words.constant(reading.before()) instanceof Number first
        && !reading.observer().overridesObject()
        && !Double.isNaN(second.doubleValue() - first.doubleValue())) {
      return (second.doubleValue() > first.doubleValue() ? "Increases" : "Decreases") + property;
    }
    return "Changes" + property;
  }

  /** What later steps assert of the object that the call gave. */
  private List<String> observations() {
    List<String> seen = new ArrayList<>();
    for (Step step : test.steps().subList(test.focus() + 1, test.steps().size())) {
      Member observer = step.call().member();
      if (step.expectation() instanceof Expectation.Returns returns
          && step.call().receiver() == test.focus()
          && !observer.overridesObject()) {
        Object constant = words.constant(returns.value());
        String property = Camel.property(observer.name());
        if (Boolean.TRUE.equals(constant) && observer.name().matches("is\\p{Lu}\\p{Ll}+")) {
          seen.add("Is" + property);
        } else if (!(constant instanceof Boolean) && !words.rough(returns.value()).isEmpty()) {
          seen.add(words.rough(returns.value()) + property);
        }
      }
    }
    return seen;
  }
}
