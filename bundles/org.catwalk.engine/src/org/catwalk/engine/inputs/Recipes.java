package org.catwalk.engine.inputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Generics;
import org.catwalk.engine.protocol.Members;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;

/** Names members of the JDK's classes as the makers of values. */
record Recipes(Program program) {
  Member constructor(Class<?> owner, Class<?>... parameters) {
    return members(owner).constructor(parameters);
  }

  Member method(Class<?> owner, String name, Class<?>... parameters) {
    return members(owner).method(name, parameters);
  }

  Value constant(Class<?> owner, String name) {
    try {
      return made(members(owner).constant(owner.getField(name)).member());
    } catch (NoSuchFieldException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Each argument is a value, or the constant of a literal. */
  static Value made(Member maker, Object... arguments) {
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
