package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Decides how calls and values are said in Java, for reports and for tests alike. */
public abstract class Phrasing<E> {
  private final Syntax<E> syntax;

  /** Of the lambda whose body is being written. */
  private List<String> lambdaParameters = List.of();

  protected Phrasing(Syntax<E> syntax) {
    this.syntax = syntax;
  }

  /** The name that holds the result of the call at this position. */
  protected abstract String variable(int call);

  /** Names for the parameters of a lambda that implements this method. */
  protected abstract List<String> parameters(Member method);

  /** A value for which Java has no expression, such as a stub or a temporary folder. */
  protected abstract E fixture(Value value);

  /** The name of the variable that counts a loop's turns. */
  protected String counter() {
    return "i";
  }

  public E call(Call call) {
    List<Value> operands = new ArrayList<>(call.passed());
    if (call.member().hasReceiver()) {
      operands.add(0, new Value.Earlier(call.receiver()));
    }
    return use(call.member(), operands);
  }

  public E value(Value value) {
    if (value instanceof Value.Literal literal) {
      return syntax.literal(literal.constant());
    } else if (value instanceof Value.Null) {
      return syntax.nullLiteral();
    } else if (value instanceof Value.Earlier earlier) {
      return syntax.variable(variable(earlier.call()));
    } else if (value instanceof Value.ClassOf type) {
      return syntax.classLiteral(type.type());
    } else if (value instanceof Value.Made made) {
      return use(made.maker(), made.arguments());
    } else if (value instanceof Value.ArrayOf array) {
      return array(array);
    } else if (value instanceof Value.Lambda lambda) {
      return lambda(lambda.method(), lambda.result());
    } else if (value instanceof Value.Counter counter) {
      E turn = syntax.variable(counter());
      return counter.first().equals(0) ? turn : syntax.sum(syntax.literal(counter.first()), turn);
    } else if (value instanceof Value.Cast cast) {
      return syntax.cast(cast.type(), value(cast.value()));
    } else if (value instanceof Value.Parameter parameter
        && parameter.index() < lambdaParameters.size()) {
      return syntax.variable(lambdaParameters.get(parameter.index()));
    }
    return fixture(value);
  }

  /** A lambda that implements the method by giving, or throwing, the result. */
  public E lambda(Member method, Value result) {
    List<String> outer = lambdaParameters;
    List<String> names = parameters(method);
    lambdaParameters = names;
    try {
      if (result instanceof Value.Throw failure) {
        return syntax.throwingLambda(names, value(failure.exception()));
      }
      return method.result().isVoid()
          ? syntax.emptyLambda(names)
          : syntax.lambda(names, value(result));
    } finally {
      lambdaParameters = outer;
    }
  }

  /** Those that the lambda around the one being written has declared. */
  protected List<String> enclosingParameters() {
    return lambdaParameters;
  }

  /** The receiver, if the member has one, is the first operand. */
  protected E use(Member member, List<Value> operands) {
    TypeName owner = member.owner();
    String name = member.name();
    List<Value> rest = operands.subList(Math.min(1, operands.size()), operands.size());
    return switch (member.kind()) {
      case CONSTRUCTOR -> syntax.creation(owner, arguments(member, operands));
      case CONSTANT, INITIALISER -> syntax.field(syntax.qualifier(owner), name);
      case STATIC_METHOD ->
          syntax.invocation(syntax.qualifier(owner), name, arguments(member, operands));
      case VARIABLE -> value(operands.get(0));
      case FIELD -> syntax.field(value(operands.get(0)), name);
      case ASSIGNMENT, INJECTION ->
          syntax.assignment(syntax.field(value(operands.get(0)), name), value(rest.get(0)));
      case METHOD -> syntax.invocation(value(operands.get(0)), name, arguments(member, rest));
      case INNER_CONSTRUCTOR ->
          syntax.innerCreation(value(operands.get(0)), owner, arguments(member, rest));
    };
  }

  /** With variable arguments spread, and a null cast where the compiler could not place it. */
  public List<E> arguments(Member member, List<Value> values) {
    List<E> arguments = new ArrayList<>();
    int hidden = member.parameters().size() - values.size();
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      boolean spread = member.varargs() && i == values.size() - 1;
      if (spread
          && !member.overloaded()
          && value instanceof Value.ArrayOf array
          && spreads(array.elements())) {
        array.elements().forEach(element -> arguments.add(value(element)));
      } else if (value instanceof Value.Null && (spread || member.overloaded())) {
        TypeName parameter = member.typing().parameters().get(hidden + i);
        arguments.add(syntax.cast(parameter, syntax.nullLiteral()));
      } else {
        arguments.add(argument(member.parameters().get(hidden + i), value));
      }
    }
    return arguments;
  }

  /** A value that is passed straight to a parameter of this erased type. */
  protected E argument(TypeName parameter, Value value) {
    return value(value);
  }

  /** Whether the elements mean the same when written as variable arguments. */
  public static boolean spreads(List<Value> elements) {
    return elements.size() != 1
        || !(elements.get(0) instanceof Value.Null || elements.get(0) instanceof Value.ArrayOf);
  }

  private E array(Value.ArrayOf array) {
    // An initialiser narrows an int constant by itself, unless the elements are merely objects.
    boolean narrows =
        Set.of("byte", "short", "java.lang.Byte", "java.lang.Short")
            .contains(array.component().binary());
    List<E> elements = new ArrayList<>();
    for (Value element : array.elements()) {
      elements.add(
          narrows
                  && element instanceof Value.Literal literal
                  && literal.constant() instanceof Number number
              ? syntax.literal(Integer.valueOf(number.intValue()))
              : value(element));
    }
    return syntax.array(array.component(), elements);
  }
}
