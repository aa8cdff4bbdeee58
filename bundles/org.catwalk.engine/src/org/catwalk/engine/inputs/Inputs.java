package org.catwalk.engine.inputs;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Nature;
import org.eclipse.jdt.annotation.Nullable;

/** The input space of each operation of a protocol, or why it has none. */
public final class Inputs {
  private final List<List<List<Value>>> seriesByOperation = new ArrayList<>();
  private final List<@Nullable InputSpace> spaces = new ArrayList<>();
  private final Map<Integer, String> problems = new HashMap<>();

  /** The parameter types, by name, for which a result from earlier in a sequence would serve. */
  private final Set<String> reusable = new HashSet<>();

  private final Series series;

  private final Program program;
  private final Protocol protocol;
  private final List<List<Value>> injected;
  private final Map<Member, List<Value>> answers = new ConcurrentHashMap<>();
  private boolean stubs;

  public Inputs(Program program, Protocol protocol, Settings settings) throws CannotRunException {
    this.program = program;
    this.protocol = protocol;
    series = new Series(program, settings);
    injected = new Injections(program, series::of).of(protocol.type());
    boolean trivial = settings.get(Settings.TRIVIAL_TESTING);
    for (int operation = 0; operation < protocol.size(); operation++) {
      Callable callable = protocol.operations().get(operation);
      List<List<Value>> parameters = new ArrayList<>();
      for (Shape parameter : callable.parameters()) {
        List<Value> values = new ArrayList<>(series.of(parameter));
        if (callable.member().isEquals()) {
          values.addAll(0, series.of(protocol.type()));
        }
        boolean enclosing =
            parameters.isEmpty() && callable.member().kind() == Member.Kind.INNER_CONSTRUCTOR;
        if (values.isEmpty()) {
          problems.putIfAbsent(operation, whyUnbuildable(parameter));
        } else if (trivial
            && !parameter.raw().isPrimitive()
            && !enclosing
            && callable.member().kind() != Member.Kind.VARIABLE) {
          values.add(new Value.Null());
        }
        if (operation >= protocol.starts()
            && !parameter.raw().isEnum()
            && (parameter.raw().getClassLoader() != null
                || values.isEmpty()
                || Nature.isValue(Shape.boxed(parameter.raw())))) {
          reusable.add(Shape.boxed(parameter.raw()).getName());
        }
        parameters.add(values);
      }
      parameters.addAll(isInjected(operation) ? injected : List.of());
      parameters.forEach(
          values -> Value.visit(values, value -> stubs |= value instanceof Value.Stub));
      seriesByOperation.add(parameters);
      spaces.add(problems.containsKey(operation) ? null : InputSpace.of(parameters));
    }
  }

  /** Null when some parameter has no series. */
  public @Nullable InputSpace space(int operation) {
    return spaces.get(operation);
  }

  /** The space in which each parameter without a series takes what is offered, if anything is. */
  public @Nullable InputSpace space(int operation, IntFunction<List<Value>> offers) {
    if (spaces.get(operation) != null) {
      return spaces.get(operation);
    }
    List<List<Value>> filled = new ArrayList<>(seriesByOperation.get(operation));
    for (int i = 0; i < filled.size(); i++) {
      filled.set(i, filled.get(i).isEmpty() ? offers.apply(i) : filled.get(i));
    }
    return filled.contains(List.of()) ? null : InputSpace.of(filled);
  }

  /** Whether the operation has just one call: it takes nothing, and meets no stub. */
  public boolean isPlain(int operation) {
    return seriesByOperation.get(operation).isEmpty() && (!stubs || operation < protocol.starts());
  }

  /** Whether any operation has inputs to sample. */
  public boolean areSampled() {
    return IntStream.range(0, protocol.size()).anyMatch(operation -> !isPlain(operation));
  }

  /** What is typically put into the object that a start makes; nothing for another operation. */
  public List<Value> injections(int operation) {
    return isInjected(operation)
        ? injected.stream().map(values -> values.get(0)).toList()
        : List.of();
  }

  private boolean isInjected(int operation) {
    return operation < protocol.starts()
        && protocol.member(operation).kind() == Member.Kind.CONSTRUCTOR;
  }

  /** Each is a {@link Value.Answer} for the method of a stub, the plainest first. */
  public List<Value> answers(Member method) {
    return answers.computeIfAbsent(
        method,
        key ->
            series.answers(
                new Callable(
                    key,
                    key.typing().parameters().stream().map(this::shape).toList(),
                    shape(key.typing().result()).tamed())));
  }

  private Shape shape(TypeName name) {
    return Shape.named(name, program.loader());
  }

  public List<Value> values(Shape type) {
    return series.of(type);
  }

  /** Values of a type that need be no parameter's. */
  public List<Value> values(Class<?> type) {
    return series.of(Generics.instantiate(type));
  }

  /** How many samples the operation takes in a state at the least; 0 when it has no arguments. */
  public int essentialSamples(int operation) {
    InputSpace space = spaces.get(operation);
    return space == null ? 1 : isPlain(operation) ? 0 : space.essential().size();
  }

  /** Why the series hold no arguments for the operation, and the remedy. */
  public @Nullable String problem(int operation) {
    return problems.get(operation);
  }

  /** Whether some operation could take this result as an argument. */
  public boolean isReusable(Object result) {
    return !reusable.isEmpty() && Nature.descends(result.getClass(), reusable::contains);
  }

  private static String whyUnbuildable(Shape type) {
    String remedy =
        Modifier.isAbstract(type.raw().getModifiers())
            ? ", or put a public class that extends it on the class path"
            : "";
    return "no way to build a " + type.name().source() + ": add a value provider" + remedy;
  }
}
