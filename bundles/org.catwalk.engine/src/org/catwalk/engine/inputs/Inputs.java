package org.catwalk.engine.inputs;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Member;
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

  public Inputs(Protocol protocol, Series series, Settings settings) {
    this.series = series;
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
        } else if (trivial && !parameter.raw().isPrimitive() && !enclosing) {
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

  /** Values of a type that need be no parameter's. */
  public List<Value> values(Class<?> type) {
    return series.of(Generics.instantiate(type));
  }

  /** How many samples the operation takes in a state at the least; 0 when it has no arguments. */
  public int essentialSamples(int operation) {
    InputSpace space = spaces.get(operation);
    return space == null ? 1 : space.series().isEmpty() ? 0 : space.essential().size();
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
            ? "put a public class that implements it on the class path"
            : "give it a public constructor or factory whose arguments can be built";
    return "no way to build a "
        + type.name().source()
        + ": "
        + (type.raw().getClassLoader() == null && !type.raw().isInterface()
            ? "offer an overload that takes a plainer type"
            : remedy);
  }
}
