package org.catwalk.engine.sequence;

import java.util.List;
import java.util.function.Consumer;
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

  /** What a constructor, constant or method gives. A method's receiver is its first argument. */
  record Made(Member maker, List<Value> arguments) implements Value {
    @Override
    public List<Value> parts() {
      return arguments;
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
}
