package org.catwalk.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ArrayCreation;
import org.eclipse.jdt.core.dom.ArrayInitializer;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CastExpression;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.ReturnStatement;
import org.eclipse.jdt.core.dom.SingleMemberAnnotation;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.VariableDeclarationStatement;

/**
 * An expression's text, and where a line may break in it.
 *
 * @param parts what stands between the head and the tail; a line may break before each
 * @param joint what stands between two parts, without spaces
 * @param length that of the whole on one line
 */
record Phrase(String head, List<Phrase> parts, String joint, String tail, int length) {
  static final String COMMA = ",";

  static Phrase text(String text) {
    return new Phrase(text, List.of(), "", "", text.length());
  }

  static Phrase of(ASTNode node) {
    if (node instanceof MethodInvocation call) {
      return list(
          before(call.getExpression()) + call.getName() + "(", call.arguments(), COMMA, ")");
    } else if (node instanceof ClassInstanceCreation made) {
      String head = before(made.getExpression()) + "new " + type(made.getType()) + "(";
      return list(head, made.arguments(), COMMA, ")");
    } else if (node instanceof ArrayCreation array && array.getInitializer() != null) {
      return of(array.getInitializer()).within("new " + type(array.getType()) + " ", "");
    } else if (node instanceof ArrayInitializer array) {
      return list("{", array.expressions(), COMMA, "}");
    } else if (node instanceof InfixExpression infix) {
      List<Expression> operands =
          new ArrayList<>(List.of(infix.getLeftOperand(), infix.getRightOperand()));
      operands.addAll(Parsing.nodes(infix.extendedOperands(), Expression.class));
      return list("", operands, infix.getOperator().toString(), "");
    } else if (node instanceof LambdaExpression lambda) {
      Phrase head = list("", lambda.parameters(), COMMA, "");
      String parameters = lambda.hasParentheses() ? "(" + head + ")" : head.toString();
      return of(lambda.getBody()).within(parameters + " -> ", "");
    } else if (node instanceof Block block) {
      return block.statements().isEmpty() ? text("{}") : list("{ ", block.statements(), "", " }");
    }
    return wrapper(node);
  }

  /** A node that only puts text around one other, or has no parts worth breaking. */
  private static Phrase wrapper(ASTNode node) {
    if (node instanceof CastExpression cast) {
      return of(cast.getExpression()).within("(" + type(cast.getType()) + ") ", "");
    } else if (node instanceof ParenthesizedExpression inner) {
      return of(inner.getExpression()).within("(", ")");
    } else if (node instanceof PrefixExpression prefix) {
      return of(prefix.getOperand()).within(prefix.getOperator().toString(), "");
    } else if (node instanceof Assignment assignment) {
      return of(assignment.getRightHandSide()).within(of(assignment.getLeftHandSide()) + " = ", "");
    } else if (node instanceof FieldAccess access) {
      return of(access.getExpression()).within("", "." + access.getName());
    } else if (node instanceof SingleMemberAnnotation annotation) {
      return of(annotation.getValue()).within("@" + annotation.getTypeName() + "(", ")");
    } else if (node instanceof VariableDeclarationFragment named
        && named.getInitializer() != null) {
      return of(named.getInitializer()).within(named.getName() + " = ", "");
    } else if (node instanceof SingleVariableDeclaration parameter) {
      return text(type(parameter));
    } else if (node instanceof VariableDeclarationStatement local) {
      return of((ASTNode) local.fragments().get(0)).within(type(local.getType()) + " ", ";");
    } else if (node instanceof ExpressionStatement statement) {
      return of(statement.getExpression()).within("", ";");
    } else if (node instanceof ThrowStatement statement) {
      return of(statement.getExpression()).within("throw ", ";");
    } else if (node instanceof ReturnStatement statement) {
      Expression result = statement.getExpression();
      return result == null ? text("return;") : of(result).within("return ", ";");
    }
    return text(node.toString());
  }

  static String type(ASTNode type) {
    return type.toString().replace(",", ", ");
  }

  static Phrase list(String head, List<?> nodes, String joint, String tail) {
    List<Phrase> parts = Parsing.nodes(nodes, ASTNode.class).stream().map(Phrase::of).toList();
    if (parts.isEmpty()) {
      return text(head + tail);
    }
    int joints = (parts.size() - 1) * (joint.length() + (joint.equals(COMMA) ? 1 : 2));
    int length = parts.stream().mapToInt(Phrase::length).sum() + joints;
    return new Phrase(head, parts, joint, tail, head.length() + length + tail.length());
  }

  private static String before(@Nullable Expression target) {
    return target == null ? "" : of(target) + ".";
  }

  Phrase within(String before, String after) {
    return new Phrase(
        before + head, parts, joint, tail + after, before.length() + length + after.length());
  }

  @Override
  public String toString() {
    return parts.stream()
        .map(Phrase::toString)
        .collect(Collectors.joining(joint.equals(COMMA) ? ", " : " " + joint + " ", head, tail));
  }
}
