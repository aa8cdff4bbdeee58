package org.catwalk.engine.validation;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.catwalk.engine.observe.Results;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.OutcomeText;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.catwalk.engine.testcase.Expectation;
import org.eclipse.jdt.annotation.Nullable;

/** Says what an entry wants as something that a test can assert. */
record Expectations(TypeWords types, CallReader reader, Results results) {

  /** Null where no assertion can tell the outcome that is wanted from the actual one. */
  @Nullable
  Expectation of(Entry entry, String outcome, Sequence sequence) {
    String actual = OutcomeText.ending(outcome);
    String whole = entry.ruling() == Entry.Ruling.REJECTED ? entry.expected() : entry.outcome();
    String wanted = whole == null ? null : OutcomeText.ending(whole);
    if (wanted != null && OutcomeText.agree(wanted, actual)) {
      return null;
    }
    TypeName result = sequence.last().member().typing().result();
    String subject = "$" + (sequence.calls().size() - 1);
    try {
      if (wanted == null) {
        return against(Term.of(actual), result, subject);
      } else if (wanted.startsWith(OutcomeText.THROWS)) {
        return new Expectation.Throws(exception(wanted), null);
      }
      Term term = Term.of(wanted);
      Value value = value(term, result);
      if (value != null && !result.isVoid()) {
        return new Expectation.Returns(value);
      } else if (actual.startsWith(OutcomeText.THROWS)) {
        return new Expectation.Avoids(exception(actual));
      }
      String condition = condition(term, Term.of(actual), result, subject);
      return condition == null ? null : new Expectation.Holds(condition, entry.complaint(actual));
    } catch (GoneException e) {
      return null;
    }
  }

  private @Nullable Expectation against(Term rejected, TypeName result, String subject)
      throws GoneException {
    if (rejected.head().startsWith(OutcomeText.THROWS)) {
      return new Expectation.Avoids(exception(rejected.head()));
    }
    Value value = value(rejected, result);
    if (value != null) {
      return new Expectation.Differs(value);
    }
    String condition = condition(rejected, null, result, subject);
    return condition == null
        ? null
        : new Expectation.Holds(
            "!(" + condition + ")",
            "The outcome was rejected: " + OutcomeText.brief(rejected.text()));
  }

  private TypeName exception(String outcome) throws GoneException {
    Class<?> type = types.read(outcome.substring(OutcomeText.THROWS.length())).raw();
    if (!Throwable.class.isAssignableFrom(type)) {
      throw new GoneException(outcome);
    }
    return TypeName.of(type);
  }

  /** A literal, null, an enum's constant, or an array or container, as a result of this type. */
  private @Nullable Value value(Term term, TypeName type) throws GoneException {
    Object constant = LiteralReader.read(term);
    Class<?> raw = types.read(types.spell(type)).raw();
    Class<?> boxed = Shape.boxed(raw);
    if (constant instanceof Number number
        && Number.class.isAssignableFrom(boxed)
        && !boxed.isInstance(number)) {
      constant =
          boxed == Double.class
              ? (Object) number.doubleValue()
              : boxed == Float.class ? (Object) number.floatValue() : narrowed(number, boxed);
    }
    if (constant != null) {
      return boxed.isInstance(constant) ? new Value.Literal(constant) : null;
    } else if (term.form() == Term.Form.LIST && type.isArray()) {
      List<Value> elements = new ArrayList<>();
      for (Term part : term.parts()) {
        Value element = value(part, type.arguments().get(0));
        if (element == null) {
          return null;
        }
        elements.add(element);
      }
      return new Value.ArrayOf(type.arguments().get(0), elements);
    }
    Object container = container(term, raw);
    // An outcome does not tell bytes and shorts from ints.
    if (container != null
        && raw.isInstance(container)
        && !type.source().matches(".*\\b(Byte|Short)\\b.*")) {
      return results.of(container, part -> null);
    }
    boolean named = term.head().equals("null") || term.head().contains(".") && raw.isEnum();
    return term.form() == Term.Form.ATOM && named && !raw.isPrimitive() ? reader.value(term) : null;
  }

  /** The list, set, map or optional of literals that a term spells, if it spells one. */
  private static @Nullable Object container(Term term, Class<?> type) {
    List<Object> parts = new ArrayList<>();
    Map<Object, Object> entries = new HashMap<>();
    for (Term part : term.parts()) {
      boolean pair = part.form() == Term.Form.PAIR;
      Object first = LiteralReader.read(pair ? part.part(0) : part);
      Object last = pair ? LiteralReader.read(part.part(1)) : first;
      if (first == null || last == null) {
        return null;
      }
      parts.add(first);
      entries.put(first, last);
    }
    return switch (term.head()) {
      case "" -> List.class.isAssignableFrom(type) ? parts : null;
      case "Set", "Set[]" -> new HashSet<>(parts);
      case "Map", "Map[]" -> entries;
      case "Optional.of", "Optional.empty" -> parts.stream().findFirst();
      default -> null;
    };
  }

  private static @Nullable Object narrowed(Number number, Class<?> boxed) {
    for (Number other :
        List.<Number>of(
            number.longValue(), number.intValue(), number.shortValue(), number.byteValue())) {
      if (boxed.isInstance(other) && other.doubleValue() == number.doubleValue()) {
        return other;
      }
    }
    return null;
  }

  /** True of a subject that is as wanted and, where there is an actual outcome, false of that. */
  private @Nullable String condition(
      Term wanted, @Nullable Term actual, TypeName result, String subject) throws GoneException {
    Class<?> raw = types.read(types.spell(result)).raw();
    if (raw.isPrimitive()) {
      return null;
    } else if (wanted.head().equals("this")) {
      return subject.equals("$0") ? "$0 != null" : "(Object) " + subject + " == $0";
    } else if (wanted.form() == Term.Form.BRACES) {
      return queried(wanted, actual, raw, subject);
    } else if (wanted.form() == Term.Form.CALL
        && wanted.parts().size() == 1
        && wanted.part(0).isQuoted()
        && Nature.isValue(raw)) {
      return wanted.part(0).head() + ".equals(String.valueOf(" + subject + "))";
    }
    return null;
  }

  private static @Nullable String queried(
      Term wanted, @Nullable Term actual, Class<?> type, String subject) {
    Term differing = actual == null ? null : OutcomeText.difference(wanted, actual);
    StringJoiner condition = new StringJoiner(" && ").add(subject + " != null");
    boolean telling = actual != null && actual.head().equals("null");
    for (Term query : differing == null ? wanted.parts() : List.of(differing)) {
      for (Method method : type.getMethods()) {
        if (query.form() == Term.Form.PAIR
            && method.getName().equals(query.part(0).head())
            && method.getParameterCount() == 0
            && !method.isSynthetic()) {
          String expression = expression(query.part(1), method.getReturnType());
          if (expression != null) {
            condition.add(
                "java.util.Objects.equals("
                    + expression
                    + ", "
                    + subject
                    + "."
                    + method.getName()
                    + "())");
            telling |= actual == null || differing != null;
          }
        }
      }
    }
    return telling ? condition.toString() : null;
  }

  /** Java for a literal or null, as a result of this type. */
  private static @Nullable String expression(Term term, Class<?> type) {
    Class<?> boxed = Shape.boxed(type);
    String cast = boxed == Byte.class ? "(byte) " : boxed == Short.class ? "(short) " : "";
    return term.head().equals("null")
        ? "null"
        : term.form() == Term.Form.ATOM && LiteralReader.read(term) != null
            ? cast + term.head()
            : null;
  }
}
