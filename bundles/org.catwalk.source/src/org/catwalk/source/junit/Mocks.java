package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Step;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.naming.Camel;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.Statement;

/** Stubs as Mockito makes them. */
record Mocks(Workshop shop) implements Stubs {
  private static final TypeName MOCKITO = Types.named("org.mockito.Mockito");
  private static final TypeName MATCHERS = Types.named("org.mockito.ArgumentMatchers");

  @Override
  public Statement declare(Scope scope, TypeName type, String name) {
    // A class literal is raw. Mockito 4.10 can do without one, and the check finds out if this one
    // can.
    boolean inferred = scope.neat && !type.arguments().isEmpty();
    return shop.statements.declaration(
        type, name, inferred ? mockito("mock") : mockito("mock", shop.nodes.classLiteral(type)));
  }

  @Override
  public List<Statement> tell(
      Scope scope, TypeName type, Step.Stubbing stubbing, List<Step.Stubbing> earlier) {
    Expressions nodes = shop.nodes;
    Member method = stubbing.method();
    scope.mayThrow(method);
    Expression stub = nodes.variable(scope.variables.of(stubbing.stub()));
    List<Expression> matchers =
        IntStream.range(0, method.parameters().size()).mapToObj(i -> any(method, i)).toList();
    // The usual form calls the method, which must then return, and cannot give a wildcard's type.
    boolean usual =
        !method.result().isVoid()
            && !method.typing().result().source().contains("?")
            && Stubs.lastResults(stubbing, earlier).stream()
                .noneMatch(Value.Throw.class::isInstance);
    Expression chain =
        usual ? mockito("when", nodes.invocation(stub, method.name(), matchers)) : null;
    for (Value result : stubbing.results()) {
      String verb =
          result instanceof Value.Throw
              ? "Throw"
              : result instanceof Value.Parameter
                  ? "Answer"
                  : method.result().isVoid() ? "Nothing" : "Return";
      Expression[] given =
          verb.equals("Nothing") ? new Expression[0] : new Expression[] {given(scope, result)};
      chain =
          chain == null
              ? mockito("do" + verb, given)
              : nodes.call(chain, (usual ? "then" : "do") + verb, given);
    }
    Expression whole = Objects.requireNonNull(chain);
    return List.of(
        shop.statements.of(
            usual
                ? whole
                : nodes.invocation(nodes.call(whole, "when", stub), method.name(), matchers)));
  }

  private Expression given(Scope scope, Value result) {
    if (result instanceof Value.Parameter parameter) {
      Expressions nodes = shop.nodes;
      String call = scope.variables.unused(List.of("call", "invocation"));
      return nodes.lambda(
          List.of(call),
          nodes.call(nodes.variable(call), "getArgument", nodes.literal(parameter.index())));
    }
    return scope.value(result instanceof Value.Throw failure ? failure.exception() : result);
  }

  private Expression any(Member method, int index) {
    TypeName type = method.typing().parameters().get(index);
    if (Types.isPrimitive(type)) {
      return shop.nodes.imported(MATCHERS, "any" + Camel.upper(type.name()));
    } else if (method.varargs() && index == method.parameters().size() - 1) {
      return shop.nodes.imported(MATCHERS, "any", shop.nodes.classLiteral(type));
    }
    return method.overloaded()
        ? shop.nodes.imported(MATCHERS, "nullable", shop.nodes.classLiteral(type))
        : shop.nodes.imported(MATCHERS, "any");
  }

  @Override
  public List<Statement> verify(Scope scope, TypeName type, TestCase.Interactions interactions) {
    Expressions nodes = shop.nodes;
    String stub = scope.variables.of(interactions.stub());
    List<TestCase.Invocation> calls = interactions.calls();
    List<Statement> statements = new ArrayList<>();
    String order = "";
    if (calls.stream().distinct().count() > 1) {
      order = scope.variables.claim(List.of("inOrder", stub + "Order"));
      statements.add(
          shop.statements.declaration(
              Types.named("org.mockito.InOrder"), order, mockito("inOrder", nodes.variable(stub))));
    }
    for (int first = 0, end = 0; first < calls.size(); first = end) {
      TestCase.Invocation call = calls.get(first);
      while (end < calls.size() && calls.get(end).equals(call)) {
        end++;
      }
      Expression[] counted =
          end - first == 1
              ? new Expression[] {nodes.variable(stub)}
              : new Expression[] {
                nodes.variable(stub), mockito("times", nodes.literal(end - first))
              };
      Expression verifier =
          order.isEmpty()
              ? mockito("verify", counted)
              : nodes.call(nodes.variable(order), "verify", counted);
      scope.mayThrow(call.method());
      statements.add(
          shop.statements.of(
              nodes.invocation(verifier, call.method().name(), arguments(scope, call))));
    }
    return statements;
  }

  @Override
  public List<Statement> conclude(Scope scope, List<TestCase.Interactions> all) {
    boolean idle = all.stream().allMatch(received -> received.calls().isEmpty());
    String method =
        idle && shop.dialect.hasRecentMockito()
            ? "verifyNoInteractions"
            : "verifyNoMoreInteractions";
    Expression[] stubs =
        all.stream()
            .map(received -> scope.value(new Value.Earlier(received.stub())))
            .toArray(Expression[]::new);
    return all.isEmpty() ? List.of() : List.of(shop.statements.of(mockito(method, stubs)));
  }

  /** Where one is a matcher, all must be. */
  private List<Expression> arguments(Scope scope, TestCase.Invocation call) {
    boolean matching = call.arguments().stream().anyMatch(Value.Any.class::isInstance);
    if (!matching) {
      return scope.arguments(call.method(), call.arguments());
    }
    List<Expression> arguments = new ArrayList<>();
    for (Value value : call.arguments()) {
      arguments.add(
          value instanceof Value.Any
              ? any(call.method(), arguments.size())
              : value instanceof Value.Null
                  ? shop.nodes.imported(MATCHERS, "isNull")
                  : shop.nodes.imported(MATCHERS, "eq", scope.value(value)));
    }
    return arguments;
  }

  private Expression mockito(String method, Expression... arguments) {
    return shop.nodes.imported(MOCKITO, method, arguments);
  }
}
