package org.catwalk.source.syntax;

import java.util.List;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.PostfixExpression;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;

/** Statements as JDT nodes. */
public record Statements(Expressions nodes) {
  public Statement of(Expression expression) {
    return nodes.ast.newExpressionStatement(expression);
  }

  public Statement declaration(TypeName type, String name, Expression value) {
    VariableDeclarationFragment fragment = nodes.fragment(name);
    fragment.setInitializer(nodes.assigned(type, value));
    VariableDeclarationStatement statement = nodes.ast.newVariableDeclarationStatement(fragment);
    statement.setType(nodes.type(type));
    return statement;
  }

  public Statement throwing(Expression exception) {
    ThrowStatement statement = nodes.ast.newThrowStatement();
    statement.setExpression(exception);
    return statement;
  }

  public Statement returning() {
    return nodes.ast.newReturnStatement();
  }

  /** Counts from 0. */
  public Statement repeating(String counter, int times, Statement body) {
    VariableDeclarationFragment first = nodes.fragment(counter);
    first.setInitializer(nodes.literal(0));
    PostfixExpression next = nodes.ast.newPostfixExpression();
    next.setOperand(nodes.variable(counter));
    ForStatement loop = nodes.ast.newForStatement();
    Expressions.fill(
        loop.initializers(), List.of(nodes.ast.newVariableDeclarationExpression(first)));
    loop.setExpression(
        nodes.infix(
            InfixExpression.Operator.LESS, List.of(nodes.variable(counter), nodes.literal(times))));
    Expressions.fill(loop.updaters(), List.of(next));
    loop.setBody(block(List.of(body)));
    return loop;
  }

  public Statement when(Expression condition, Statement then) {
    IfStatement statement = nodes.ast.newIfStatement();
    statement.setExpression(condition);
    statement.setThenStatement(block(List.of(then)));
    return statement;
  }

  public Statement attempt(
      List<Statement> body, TypeName caught, String name, List<Statement> handler) {
    CatchClause clause = nodes.ast.newCatchClause();
    clause.setException(parameter(caught, name));
    clause.setBody(block(handler));
    TryStatement statement = nodes.ast.newTryStatement();
    statement.setBody(block(body));
    Expressions.fill(statement.catchClauses(), List.of(clause));
    return statement;
  }

  public SingleVariableDeclaration parameter(TypeName type, String name) {
    SingleVariableDeclaration parameter = nodes.ast.newSingleVariableDeclaration();
    parameter.setType(nodes.type(type));
    parameter.setName(nodes.ast.newSimpleName(name));
    return parameter;
  }

  Block block(List<Statement> statements) {
    Block block = nodes.ast.newBlock();
    Expressions.fill(block.statements(), statements);
    return block;
  }
}
