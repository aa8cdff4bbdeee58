package org.catwalk.source.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Statements;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.Statement;

/** Writes what a test expects of the way in which a call ends. */
record Endings(Scope scope) {
  /** The last statement asserts the message, if there is one to assert. */
  List<Statement> throwing(Call call, Expectation.Throws expected) {
    Workshop shop = scope.shop;
    Expressions nodes = shop.nodes;
    Statements statements = shop.statements;
    String message = expected.message();
    String thrown = scope.variables.claim(List.of("thrown", "failure"));
    Expression type = nodes.classLiteral(expected.type());
    List<Statement> checks = new ArrayList<>();
    if (message != null) {
      checks.add(
          statements.of(
              shop.assertion(
                  "assertEquals",
                  nodes.literal(message),
                  nodes.call(nodes.variable(thrown), "getMessage"))));
    }
    if (shop.dialect.hasAssertThrows()) {
      Expression assertion =
          shop.assertion("assertThrows", type, scope.caught(() -> deferred(call)));
      checks.add(
          0,
          message == null
              ? statements.of(assertion)
              : statements.declaration(Types.catching(expected.type()), thrown, assertion));
      return checks;
    }
    // A handler for the type itself would not compile where the call does not declare it.
    Expression fits = nodes.call(type, "isInstance", nodes.variable(thrown));
    checks.add(
        0,
        statements.of(
            shop.assertion("assertTrue", nodes.call(nodes.variable(thrown), "toString"), fits)));
    checks.add(statements.returning());
    Statement act = statements.of(scope.caught(() -> act(call)));
    return List.of(
        statements.attempt(List.of(act), Types.catching(expected.type()), thrown, checks),
        statements.of(
            shop.assertion("fail", nodes.literal("Expected " + expected.type().simple()))));
  }

  /** Any other exception passes: refusing the input is one way to fix a crash. */
  Statement avoiding(Call call, TypeName type) {
    Expressions nodes = scope.shop.nodes;
    Statements statements = scope.shop.statements;
    String thrown = scope.variables.claim(List.of("thrown", "failure"));
    Expression same =
        nodes.infix(
            InfixExpression.Operator.EQUALS,
            List.of(nodes.call(nodes.variable(thrown), "getClass"), nodes.classLiteral(type)));
    return statements.attempt(
        List.of(statements.of(act(call))),
        Types.catching(type),
        thrown,
        List.of(statements.when(same, statements.throwing(nodes.variable(thrown)))));
  }

  Statement completing(Call call) {
    Workshop shop = scope.shop;
    Expressions nodes = shop.nodes;
    if (!shop.dialect.isJUnit4()) {
      Expression lambda = nodes.lambda(List.of(), scope.caught(() -> act(call)));
      return shop.statements.of(shop.assertion("assertDoesNotThrow", lambda));
    }
    String thrown = scope.variables.claim(List.of("thrown", "failure"));
    Expression failure = shop.assertion("fail", nodes.call(nodes.variable(thrown), "toString"));
    return shop.statements.attempt(
        List.of(shop.statements.of(act(call))),
        TypeName.of(Exception.class),
        thrown,
        List.of(shop.statements.of(failure)));
  }

  private Expression deferred(Call call) {
    Member member = call.member();
    return member.kind() == Member.Kind.METHOD
            && member.parameters().isEmpty()
            && !member.overloaded()
        ? scope.shop.nodes.reference(scope.variables.of(call.receiver()), member.name())
        : scope.shop.nodes.lambda(List.of(), act(call));
  }

  /** The call as something that can be a statement, which the mere reading of a field cannot. */
  private Expression act(Call call) {
    return isRead(call.member())
        ? scope.shop.nodes.call(Objects.class, "isNull", scope.call(call))
        : scope.call(call);
  }

  static boolean isRead(Member member) {
    return switch (member.kind()) {
      case CONSTANT, FIELD, VARIABLE, INITIALISER -> true;
      default -> false;
    };
  }
}
