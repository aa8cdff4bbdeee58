package org.catwalk.source.naming;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;

/** What a test's name can say of the arguments of the call under test. */
final class Arguments {
  private static final int FEW = 3;
  private static final int ROUND = 50;
  private static final int LARGEST_FIGURE = 10_000_000;

  /** Names that say less than a parameter's type does. */
  private static final Pattern CRYPTIC =
      Pattern.compile(
          "(?!key|id$|row|age|url|pin)(.{0,3}|other|that|object|coll|\\p{Ll}\\p{Lu}.*|.*\\d)");

  private final TestCase test;
  private final Call focus;
  private final @Nullable Object result;
  private final ValueWords words;

  /** Whether the call turned its arguments down. */
  final boolean refused;

  Arguments(TestCase test) {
    this.test = test;
    focus = test.steps().get(test.focus()).call();
    words = new ValueWords(test);
    Expectation expectation = test.steps().get(test.focus()).expectation();
    result =
        expectation instanceof Expectation.Returns returns ? words.constant(returns.value()) : null;
    refused = expectation instanceof Expectation.Throws || Boolean.FALSE.equals(result);
  }

  List<Trait> traits() {
    int remarkable = mostRemarkable();
    return IntStream.range(0, focus.passed().size())
        .mapToObj(i -> trait(i, i == remarkable))
        .toList();
  }

  /** The position of the one argument that a name mentions unasked, or a negative number. */
  private int mostRemarkable() {
    List<String> said = focus.passed().stream().map(words::remarkable).toList();
    for (String word : ValueWords.REMARKABLE) {
      // Zero is also what an argument of no importance is.
      boolean telling =
          !word.equals("Zero")
              || Collections.frequency(said, word) == 1
                  && (refused
                      || said.size() == 1 && test.focus() <= 1 && !noun(0).contains("Index"));
      if (said.contains(word) && telling) {
        return said.indexOf(word);
      }
    }
    return -1;
  }

  private Trait trait(int index, boolean remarkable) {
    Value value = focus.passed().get(index);
    String noun = noun(index);
    Object constant = words.constant(value);
    if (focus.member().hasReceiver() && value.equals(new Value.Earlier(focus.receiver()))) {
      return Trait.of(Trait.Role.ARGUMENT, index, "Itself");
    } else if (constant instanceof Boolean truth) {
      return Trait.of(
          Trait.Role.ARGUMENT,
          index,
          "",
          name(focus.member(), index).isEmpty()
              ? words.rough(value)
              : (truth.booleanValue() ? "" : "No") + noun);
    }
    String relation = remarkable ? "" : relation(value, noun);
    String standing = remarkable ? "" : standing();
    String adjective = words.rough(value);
    String plain =
        adjective.equals("Positive") && constant == null || adjective.isEmpty()
            ? focus.member().overloaded() || !standing.isEmpty() ? standing + noun : ""
            : standing + adjective + noun;
    String rough = relation.isEmpty() ? plain : relation;
    boolean word =
        focus.passed().size() == 1
            && constant instanceof String text
            && !TextWords.word(text).isEmpty();
    String first =
        remarkable || word
            ? rough
            : !standing.isEmpty() ? standing + noun : refused ? relation : "";
    String exact = words.exact(value);
    if (exact.isEmpty() || !words.remarkable(value).matches("|Negative")) {
      exact = rough;
    } else if (words.text(value).isPresent()) {
      exact = standing + exact + "In" + noun;
    } else {
      exact = constant == null ? standing + exact + noun : noun + exact;
    }
    String length =
        words
            .text(value)
            .filter(text -> !text.isBlank())
            .map(text -> standing + ValueWords.count(text.length(), "Character") + noun)
            .orElse(exact);
    String finest =
        constant instanceof Number number
                && words.exact(value).isEmpty()
                && !figure(number).isEmpty()
            ? noun + figure(number)
            : length;
    return Trait.of(Trait.Role.ARGUMENT, index, first, rough, exact, finest);
  }

  /** A whole number that is too large for words, as a boundary if it lies beside a round one. */
  private static String figure(Number number) {
    long whole = number.longValue();
    if (whole != number.doubleValue() || whole < 0 || whole >= LARGEST_FIGURE) {
      return "";
    }
    return (whole + 1) % ROUND == 0
        ? "JustBelow" + (whole + 1)
        : whole % ROUND == 1 ? "JustAbove" + (whole - 1) : "Of" + whole;
  }

  /** How an argument of {@code equals} or {@code compareTo} stands to the receiver. */
  private String standing() {
    if (focus.member().isEquals() && result instanceof Boolean equal) {
      return equal.booleanValue() ? "Equal" : "Different";
    } else if (focus.member().name().equals("compareTo") && result instanceof Integer order) {
      return order.intValue() == 0 ? "Equal" : order.intValue() < 0 ? "Greater" : "Smaller";
    }
    return "";
  }

  /** A parameter's name as a word, if it has one that says something. */
  static String name(Member member, int index) {
    List<String> names = member.typing().names();
    boolean known =
        names.size() == member.parameters().size() && member.kind() != Member.Kind.VARIABLE;
    String name = known ? names.get(index) : "";
    boolean coordinate =
        name.matches("[a-z]\\d?")
            && Types.isPrimitive(member.parameters().get(index))
            && names.size() > 1;
    return coordinate || !CRYPTIC.matcher(name).matches() ? Camel.upper(name) : "";
  }

  private String noun(int index) {
    Member member = focus.member();
    TypeName declared = member.parameters().get(index);
    String name = name(member, index);
    if (!name.isEmpty()) {
      return name;
    }
    TypeName type =
        words.type(
            focus.passed().get(index),
            Types.is(declared, Object.class) ? declared : member.typing().parameters().get(index));
    boolean twin = Collections.frequency(member.parameters(), declared) > 1;
    return (twin ? TestNames.ordinal(index + 1) : "")
        + (Types.is(type, int.class) && !member.overloaded() ? "Number" : Camel.noun(type));
  }

  /** How a number stands to what the receiver says of itself, where that can be the point. */
  private String relation(Value value, String noun) {
    if (!(words.constant(value) instanceof Number argument) || !focus.member().hasReceiver()) {
      return "";
    }
    List<TestCase.Reading> numbers =
        test.readings().stream()
            .filter(reading -> words.constant(reading.before()) instanceof Number)
            .filter(reading -> !reading.observer().overridesObject())
            .toList();
    String subject = focus.passed().size() == 1 ? "" : noun;
    for (TestCase.Reading reading : numbers) {
      String property = Camel.property(reading.observer().name());
      if ((numbers.size() <= FEW || property.matches("Size|Length|Count|Capacity"))
          && words.constant(reading.before()) instanceof Number before) {
        double excess = argument.doubleValue() - before.doubleValue();
        if (excess == 1 && refused) {
          return subject + "Above" + property;
        } else if (excess == 0 && argument.doubleValue() != 0) {
          return subject + "EqualTo" + property;
        }
      }
    }
    return "";
  }
}
