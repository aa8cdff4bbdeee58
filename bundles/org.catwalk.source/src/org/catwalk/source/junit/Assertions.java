package org.catwalk.source.junit;

import java.util.Objects;
import java.util.function.Supplier;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.Expression;

/** Writes what a test expects of a result that it has, in the overload that JUnit has for it. */
record Assertions(Scope scope) {
  /** Null for an expectation of how the call ends, which is not about its result. */
  @Nullable
  Expression of(Expectation expectation, TypeName type, Supplier<Expression> actual) {
    Workshop shop = scope.shop;
    if (expectation instanceof Expectation.Returns returns) {
      return equality(returns.value(), type, actual.get());
    } else if (expectation instanceof Expectation.Differs differs) {
      return inequality(differs.value(), type, actual.get());
    } else if (expectation instanceof Expectation.Same same) {
      return shop.assertion("assertSame", scope.value(same.value()), actual.get());
    }
    return expectation instanceof Expectation.NotNull
        ? shop.assertion("assertNotNull", actual.get())
        : null;
  }

  private Expression equality(Value value, TypeName type, Expression actual) {
    Workshop shop = scope.shop;
    if (value instanceof Value.Null) {
      return shop.assertion("assertNull", actual);
    } else if (truth(value, type) instanceof Boolean truth) {
      return shop.assertion(truth.booleanValue() ? "assertTrue" : "assertFalse", actual);
    } else if (value instanceof Value.ArrayOf array && !type.isArray()) {
      TypeName component =
          Types.isPrimitive(array.component()) ? array.component() : TypeName.of(Object.class);
      return equality(
          value, Types.arrayOf(component), shop.nodes.cast(Types.arrayOf(component), actual));
    }
    return type.isArray()
        ? compare("assertArrayEquals", scope.value(value), actual, type.arguments().get(0))
        : compare("assertEquals", value, type, actual);
  }

  private Expression inequality(Value value, TypeName type, Expression actual) {
    Workshop shop = scope.shop;
    if (value instanceof Value.Null) {
      return shop.assertion("assertNotNull", actual);
    } else if (truth(value, type) instanceof Boolean truth) {
      return shop.assertion(truth.booleanValue() ? "assertFalse" : "assertTrue", actual);
    } else if (value instanceof Value.ArrayOf) {
      return shop.assertion(
          "assertFalse", shop.nodes.call(Objects.class, "deepEquals", scope.value(value), actual));
    }
    return compare("assertNotEquals", value, type, actual);
  }

  private static @Nullable Object truth(Value value, TypeName type) {
    return Types.is(Types.boxed(type), Boolean.class) && value instanceof Value.Literal literal
        ? literal.constant()
        : null;
  }

  private Expression compare(String method, Value value, TypeName type, Expression actual) {
    Workshop shop = scope.shop;
    if (shop.dialect.isJUnit4() && value instanceof Value.Literal literal) {
      Object constant = literal.constant();
      if (Types.isBox(type)) {
        return shop.assertion(method, scope.boxed(literal), actual);
      } else if (Types.isPrimitive(type) && (constant.equals(-0.0) || constant.equals(-0.0f))) {
        // A tolerance, even of zero, would let the other zero pass.
        return shop.assertion(
            method, scope.boxed(literal), shop.nodes.call(constant.getClass(), "valueOf", actual));
      }
    }
    return compare(method, scope.idioms.readOnly(value), actual, type);
  }

  /** JUnit 4 compares floating-point numbers only with a tolerance. */
  private Expression compare(
      String method, Expression expected, Expression actual, TypeName number) {
    Workshop shop = scope.shop;
    return shop.dialect.isJUnit4()
            && (Types.is(number, double.class) || Types.is(number, float.class))
        ? shop.assertion(
            method,
            expected,
            actual,
            shop.nodes.literal(Types.is(number, float.class) ? (Object) 0f : (Object) 0.0))
        : shop.assertion(method, expected, actual);
  }

  Expression holds(Expectation.Holds holds) {
    Workshop shop = scope.shop;
    Expression condition = shop.nodes.parsed(Uses.spell(holds, scope.variables::of));
    Expression message = shop.nodes.literal(holds.message());
    return shop.dialect.isJUnit4()
        ? shop.assertion("assertTrue", message, condition)
        : shop.assertion("assertTrue", condition, message);
  }
}
