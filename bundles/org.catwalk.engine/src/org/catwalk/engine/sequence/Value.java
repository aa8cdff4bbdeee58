package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An argument, as the recipe that builds it afresh for each call.
 *
 * <p>Records that are hashed while exploring spell out {@code equals} and {@code hashCode}: linking
 * the generated ones would take a tenth of a short run.
 */
public sealed interface Value {
  /** The values that this one is built from. */
  default List<Value> parts() {
    return List.of();
  }

  /** The same kind of value, built from other parts. */
  default Value with(List<Value> parts) {
    return this;
  }

  /** Puts each value, and all that it is built from, through a function; parts go first. */
  static List<Value> rewrite(List<Value> values, UnaryOperator<Value> function) {
    List<Value> rewritten = null;
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      List<Value> before = value.parts();
      List<Value> after = before.isEmpty() ? before : rewrite(before, function);
      Value changed = function.apply(after == before ? value : value.with(after));
      if (changed != value) {
        rewritten = rewritten == null ? new ArrayList<>(values) : rewritten;
        rewritten.set(i, changed);
      }
    }
    return rewritten == null ? values : List.copyOf(rewritten);
  }

  /** Whether one of the values, or of all that they are built from, passes a test. */
  static boolean any(List<Value> values, Predicate<Value> test) {
    return values.stream().anyMatch(value -> test.test(value) || any(value.parts(), test));
  }

  /** Shows the visitor each value, and all that it is built from. */
  static void visit(List<Value> values, Consumer<Value> visitor) {
    for (Value value : values) {
      visitor.accept(value);
      visit(value.parts(), visitor);
    }
  }

  /** A string or a boxed primitive. */
  record Literal(Object constant) implements Value {
    public Literal {
      // As in source, where code that compares strings with == cannot tell equal literals apart.
      constant = constant instanceof String text ? text.intern() : constant;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Literal that && constant.equals(that.constant);
    }

    @Override
    public int hashCode() {
      return constant.hashCode();
    }
  }

  /** A null reference. */
  record Null() implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Null;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  /** What an earlier call in the sequence gave; call 0 gave the object under test. */
  record Earlier(int call) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Earlier that && call == that.call;
    }

    @Override
    public int hashCode() {
      return call;
    }
  }

  /** A class literal. */
  record ClassOf(TypeName type) implements Value {}

  /** An array with these elements. */
  record ArrayOf(TypeName component, List<Value> elements) implements Value {
    @Override
    public List<Value> parts() {
      return elements;
    }

    @Override
    public Value with(List<Value> parts) {
      return new ArrayOf(component, parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ArrayOf that
          && elements.equals(that.elements)
          && component.binary().equals(that.component.binary());
    }

    @Override
    public int hashCode() {
      return elements.hashCode();
    }
  }

  /**
   * What a constructor, constant or method gives. A method's receiver is its first argument, and is
   * what a void method gives.
   */
  record Made(Member maker, List<Value> arguments) implements Value {
    /** Whether it only changes the object that its first argument gives. */
    public boolean adjusts() {
      return maker.result().isVoid();
    }

    @Override
    public List<Value> parts() {
      return arguments;
    }

    @Override
    public Value with(List<Value> parts) {
      return new Made(maker, parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Made that
          && arguments.equals(that.arguments)
          && maker.equals(that.maker);
    }

    @Override
    public int hashCode() {
      return 31 * maker.hashCode() + arguments.hashCode();
    }
  }

  /** A lambda for a functional interface, whose one method gives a result. */
  record Lambda(TypeName type, Member method, Value result) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(result);
    }

    @Override
    public Value with(List<Value> parts) {
      return new Lambda(type, method, parts.get(0));
    }
  }

  /** An object that implements an interface, and gives the answers of the call that is running. */
  record Stub(TypeName type) implements Value {}

  /**
   * What stubs give when the running call uses one of their methods. Several answers for one method
   * are given in turn, and the last is repeated.
   */
  record Answer(Member method, Value result) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(result);
    }

    @Override
    public Value with(List<Value> parts) {
      return new Answer(method, parts.get(0));
    }
  }

  /** What a start puts into the object that it has made, through a field or a setter. */
  record Injection(Member target, Value value) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(value);
    }

    @Override
    public Value with(List<Value> parts) {
      return new Injection(target, parts.get(0));
    }
  }

  /** As the result of a lambda or stub: one of the arguments that it was given. */
  record Parameter(int index) implements Value {}

  /** As the result of a lambda or stub: it throws this. */
  record Throw(Value exception) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(exception);
    }

    @Override
    public Value with(List<Value> parts) {
      return new Throw(parts.get(0));
    }
  }

  /** Has the call made this many times in a loop, with its arguments built anew for each turn. */
  record Repeat(int times) implements Value {}

  /** In such a loop: an int, long, double or string, plus the number of the turn, from 0. */
  record Counter(Object first) implements Value {
    public Object at(int turn) {
      if (first instanceof Integer number) {
        return number + turn;
      } else if (first instanceof Long number) {
        return number + turn;
      }
      return first instanceof Double number
          ? Double.valueOf(number + turn)
          : first.toString() + turn;
    }
  }

  /** In a test: a value whose type source must state, or it would choose another overload. */
  record Cast(TypeName type, Value value) implements Value {
    @Override
    public List<Value> parts() {
      return List.of(value);
    }

    @Override
    public Value with(List<Value> parts) {
      return new Cast(type, parts.get(0));
    }
  }

  /** In a test: the {@link java.nio.file.Path} of an empty folder that is the test's own. */
  record TempFolder() implements Value {}

  /** In a test: an argument that a stub received, of which nothing is asserted. */
  record Any(TypeName type) implements Value {}
}
