package org.catwalk.engine.validation;

import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.catwalk.engine.execution.Collaborators;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.hooks.ScratchFolder;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.oracle.OutcomeText;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.state.Fingerprinter;
import org.catwalk.engine.state.Hashing;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Spells how a lane's last call ended by what a caller can see: no private field, no hidden class,
 * no order within a set. Doing so may run the user's code, which spoils the lane's trace and state.
 */
final class Sight {
  private static final int LONGEST_TEXT = 200;
  private static final int MOST_SHOWN = 50;
  private static final int MOST_ITERATED = 10_000;
  private static final int DEEPEST = 6;

  /** How many objects deep queries are followed. */
  private static final int OBJECT_DEPTH = 3;

  private static final Pattern COMMAND =
      Pattern.compile(
          "(add|charge|create|delete|insert|persist|publish|put|remove|save|send|store|update|write)([A-Z].*)?");

  private final Lane lane;
  private final Program program;
  private final TypeWords types;
  private final Queries queries;
  private final Fingerprinter fingerprinter = new Fingerprinter(Integer.MAX_VALUE);
  private final List<Object> within = new ArrayList<>();
  private final List<Class<?>> queried = new ArrayList<>();

  Sight(Lane lane, Program program, TypeWords types, Queries queries) {
    this.lane = lane;
    this.program = program;
    this.types = types;
    this.queries = queries;
    lane.watchArguments();
  }

  /** Equal for endings that are sure to be spelt alike. It runs none of the user's code. */
  long glance(@Nullable Ending ending) {
    long glance = glanceAtResult(ending);
    for (int i = 0; i < lane.requests().size(); i++) {
      Collaborators.Request request = lane.requests().get(i);
      glance =
          Hashing.mix(
              glance + request.method().hashCode(),
              fingerprinter.of(request.arguments().toArray()));
    }
    Map<Integer, Object> changed = lane.changedArguments();
    return changed.isEmpty()
        ? glance
        : Hashing.mix(glance, fingerprinter.of(changed.values().toArray()));
  }

  private long glanceAtResult(@Nullable Ending ending) {
    Object result = lane.result();
    if (ending != null) {
      return ending.identity();
    } else if (result instanceof Integer number) {
      return Hashing.mix(1, number);
    } else if (result instanceof Boolean truth) {
      return truth ? 1 : 3;
    }
    return result == null ? 0 : result == lane.earlierResult(0) ? 5 : fingerprinter.of(result);
  }

  String outcome(Call call, @Nullable Ending ending) {
    Throwable thrown = lane.trace().thrown();
    Object result = lane.result();
    if (ending != null && (!ending.completed() || thrown == null)) {
      return ending.label();
    }
    List<Collaborators.Request> requests = List.copyOf(lane.requests());
    Map<Integer, Object> changed = lane.changedArguments();
    List<Term> parts = new ArrayList<>();
    if (ending != null && thrown != null) {
      parts.add(thrown(thrown));
    } else if (call.member().result().isVoid()) {
      parts.add(Term.atom(OutcomeText.VOID));
    } else {
      // What a start makes is seen through the calls that follow it.
      parts.add(result != null && lane.prefix().isEmpty() ? Term.atom("this") : term(result));
    }
    for (Collaborators.Request request : requests) {
      Member method = request.method();
      // How often a collaborator is asked something is the class's own affair; what it is told is
      // not.
      if (method.result().isVoid() || COMMAND.matcher(method.name()).matches()) {
        parts.add(new Term(Term.Form.CALL, method.name(), list("", request.arguments()).parts()));
      }
    }
    changed.forEach(
        (position, argument) ->
            parts.add(
                new Term(
                    Term.Form.CALL,
                    "argument",
                    List.of(
                        Term.atom(position.toString()),
                        term(
                            argument instanceof ByteArrayOutputStream bytes
                                ? bytes.toByteArray()
                                : argument instanceof StringWriter
                                    ? argument.toString()
                                    : argument)))));
    return (parts.size() == 1 ? parts.get(0) : new Term(Term.Form.CALL, OutcomeText.CALLING, parts))
        .text();
  }

  /**
   * Its message is left out: the JDK's name private fields, and change with the collection used.
   */
  private Term thrown(Throwable thrown) {
    Class<?> type = thrown.getClass();
    boolean index =
        type == ArrayIndexOutOfBoundsException.class
            || type == StringIndexOutOfBoundsException.class;
    return Term.atom(OutcomeText.THROWS + name(index ? IndexOutOfBoundsException.class : type));
  }

  private Term term(@Nullable Object value) {
    if (value == null) {
      return Term.atom("null");
    } else if (value instanceof String text) {
      return text(text);
    } else if (Literals.exists(value)) {
      return Term.atom(
          value instanceof Byte || value instanceof Short ? value.toString() : Literals.of(value));
    } else if (value instanceof Enum<?> constant) {
      return Term.atom(name(constant.getDeclaringClass()) + "." + constant.name());
    } else if (value == lane.earlierResult(0)) {
      return Term.atom("this");
    } else if (within.size() == DEEPEST || within.stream().anyMatch(outer -> outer == value)) {
      return object(value, List.of());
    }
    within.add(value);
    try {
      return compound(value);
    } catch (Queries.FailedException e) {
      return Term.call(
          "unreadable",
          e.getCause() instanceof Exception cause ? thrown(cause) : Term.atom("endless"));
    } finally {
      within.remove(within.size() - 1);
    }
  }

  private Term compound(Object value) throws Queries.FailedException {
    if (value.getClass().isArray()) {
      return list(
          "",
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList());
    } else if (value instanceof Optional<?> optional) {
      return optional.isEmpty()
          ? Term.atom("Optional.empty")
          : Term.call("Optional.of", term(optional.get()));
    } else if (value instanceof Map) {
      return list("Map", elements(queries.require(Map.class, "entrySet", value)));
    } else if (value instanceof Map.Entry) {
      Term pair =
          Term.pair(
              whole(term(queries.ask(Map.Entry.class, "getKey", value))),
              whole(term(queries.ask(Map.Entry.class, "getValue", value))));
      return within.size() > 1 && within.get(within.size() - 2) instanceof Map
          ? pair
          : Term.call("entry", pair);
    } else if (value instanceof Collection
        || value instanceof Iterator
        || value instanceof BaseStream
        || value instanceof Enumeration) {
      return list(value instanceof Set ? "Set" : "", elements(value));
    } else if (value instanceof CharSequence) {
      return term(queries.ask(Object.class, "toString", value));
    } else if (value instanceof Date date && !program.isUsers(value.getClass().getName())) {
      return Term.call("Date", term(date.getTime()));
    } else if (value instanceof Number && !program.isUsers(value.getClass().getName())
        || value instanceof BitSet
        || Nature.isValue(value.getClass())
            && !(value instanceof Throwable || value instanceof TimeZone)) {
      return Term.call(name(value.getClass()), term(queries.ask(Object.class, "toString", value)));
    }
    boolean nested =
        queried.size() == OBJECT_DEPTH || Collections.frequency(queried, value.getClass()) > 1;
    return object(value, nested ? List.of() : answers(value));
  }

  /** A pair may not be a part of another without brackets. */
  private static Term whole(Term term) {
    return term.form() == Term.Form.PAIR ? Term.call("entry", term) : term;
  }

  private Term object(Object value, List<Term> answers) {
    return new Term(Term.Form.BRACES, name(value.getClass()), answers);
  }

  private List<Term> answers(Object value) throws Queries.FailedException {
    List<Term> answers = new ArrayList<>();

    queried.add(value.getClass());
    try {
      for (Member query : queries.of(value)) {
        answer(query, value)
            .ifPresent(answer -> answers.add(Term.pair(Term.atom(query.name()), answer)));
      }
      if (value instanceof Iterable) {
        answers.add(Term.pair(Term.atom("iterator"), list("", elements(value))));
      }
    } finally {
      queried.remove(queried.size() - 1);
    }
    return answers;
  }

  private Optional<Term> answer(Member query, Object value) {
    try {
      return Optional.of(term(queries.ask(query, value)));
    } catch (Queries.FailedException e) {
      return e.getCause() instanceof Exception cause
          ? Optional.of(thrown(cause))
          : Optional.empty();
    }
  }

  private List<@Nullable Object> elements(Object source) throws Queries.FailedException {
    if (source instanceof Collection
        && queries.ask(Collection.class, "size", source) instanceof Integer size
        && size <= 100 * MOST_ITERATED
        && queries.ask(Collection.class, "toArray", source) instanceof Object[] all) {
      return Arrays.asList(all);
    }
    Object iterator =
        source instanceof Iterator
            ? source
            : source instanceof Enumeration
                ? queries.require(Enumeration.class, "asIterator", source)
                : queries.require(
                    source instanceof Iterable ? Iterable.class : BaseStream.class,
                    "iterator",
                    source);
    List<@Nullable Object> elements = new ArrayList<>();
    while (elements.size() < MOST_ITERATED
        && Boolean.TRUE.equals(queries.ask(Iterator.class, "hasNext", iterator))) {
      elements.add(queries.ask(Iterator.class, "next", iterator));
    }
    return elements;
  }

  /** With a head, its order does not count. */
  private Term list(String head, List<? extends @Nullable Object> elements) {
    List<Term> parts = new ArrayList<>();
    for (Object element : elements) {
      parts.add(term(element));
    }
    if (!head.isEmpty()) {
      parts =
          new ArrayList<>(
              parts.stream()
                  .map(part -> Map.entry(part.text(), part))
                  .sorted(Map.Entry.comparingByKey())
                  .map(Map.Entry::getValue)
                  .toList());
    }
    if (parts.size() > MOST_SHOWN) {
      List<Term> rest = parts.subList(MOST_SHOWN, parts.size());
      Term digest = digest(rest.size(), new Term(Term.Form.LIST, "", rest).text());
      rest.clear();
      parts.add(digest);
    }
    return parts.isEmpty() && !head.isEmpty()
        ? Term.atom(head + "[]")
        : new Term(Term.Form.LIST, head, parts);
  }

  private static Term text(String whole) {
    // The scratch folder has another path in each run.
    String text = whole.replace(ScratchFolder.PATH.toString(), "<scratch>");
    if (text.length() <= LONGEST_TEXT) {
      return Term.atom(Literals.of(text));
    }
    return Term.call(
        "text",
        Term.atom(Literals.of(text.substring(0, LONGEST_TEXT))),
        digest(text.length() - LONGEST_TEXT, text));
  }

  private static Term digest(int more, String text) {
    return Term.atom(more + " more #" + Long.toHexString(Hashing.of(text)));
  }

  /** Of the nearest type that is no secret of the code. */
  private String name(Class<?> type) {
    return types.spell(TypeName.of(queries.face(type)));
  }
}
