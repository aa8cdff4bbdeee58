package org.catwalk.engine.inputs;

import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.execution.Collaborators;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;

/** Names constructors, methods and constants as the makers of values. One thread may use it. */
public final class Recipes {
  private final Program program;
  private final Map<List<Object>, Member> known = new HashMap<>();

  public Recipes(Program program) {
    this.program = program;
  }

  public Member constructor(Class<?> owner, Class<?>... parameters) {
    return known.computeIfAbsent(
        List.of(owner, List.of(parameters)), key -> members(owner).constructor(parameters));
  }

  public Member method(Class<?> owner, String name, Class<?>... parameters) {
    return known.computeIfAbsent(
        List.of(owner, name, List.of(parameters)), key -> members(owner).method(name, parameters));
  }

  public Member of(Executable maker) {
    return known.computeIfAbsent(
        List.of(maker), key -> members(maker.getDeclaringClass()).of(maker).member());
  }

  public Value constant(Class<?> owner, String name) {
    try {
      return made(members(owner).constant(owner.getField(name)).member());
    } catch (NoSuchFieldException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** What a stub gives for a type until it is told otherwise. */
  public Value byDefault(TypeName type) {
    Object object = Collaborators.byDefault(program.load(type));
    if (object == null) {
      return new Value.Null();
    } else if (object instanceof Collection || object instanceof Map) {
      return made(constructor(object.getClass()));
    }
    return Literals.exists(object)
        ? new Value.Literal(object)
        : made(method(program.load(type), "empty"));
  }

  /** A list of a fixed length. */
  public Value list(List<Value> elements) {
    return made(
        method(Arrays.class, "asList", Object[].class),
        new Value.ArrayOf(TypeName.of(Object.class), elements));
  }

  public Value entry(Value key, Value value) {
    return made(method(Map.class, "entry", Object.class, Object.class), key, value);
  }

  /** A map that cannot change. */
  public Value map(List<Value> entries) {
    return made(
        method(Map.class, "ofEntries", Map.Entry[].class),
        new Value.ArrayOf(TypeName.of(Map.Entry.class), entries));
  }

  /** Each argument is a value, or the constant of a literal. */
  public static Value made(Member maker, Object... arguments) {
    List<Value> values = new ArrayList<>();
    for (Object argument : arguments) {
      values.add(argument instanceof Value value ? value : new Value.Literal(argument));
    }
    return new Value.Made(maker, List.copyOf(values));
  }

  /** What the maker gives for each of these values or constants. */
  static List<Value> each(Member maker, List<?> arguments) {
    List<Value> values = new ArrayList<>();
    for (Object argument : arguments) {
      values.add(made(maker, Objects.requireNonNull(argument)));
    }
    return values;
  }

  private Members members(Class<?> owner) {
    return new Members(program, Generics.instantiate(owner));
  }
}
