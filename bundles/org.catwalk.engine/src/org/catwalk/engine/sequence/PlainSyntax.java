package org.catwalk.engine.sequence;

import java.util.List;

/** Expressions as text, with simple type names. */
final class PlainSyntax implements Syntax<String> {
  @Override
  public String literal(Object constant) {
    return Literals.of(constant);
  }

  @Override
  public String nullLiteral() {
    return "null";
  }

  @Override
  public String variable(String name) {
    return name;
  }

  @Override
  public String qualifier(TypeName type) {
    return type.name();
  }

  @Override
  public String classLiteral(TypeName type) {
    return type.name() + ".class";
  }

  @Override
  public String cast(TypeName type, String operand) {
    return "(" + type.source() + ") " + operand;
  }

  @Override
  public String array(TypeName component, List<String> elements) {
    return "new " + component.name() + "[] {" + String.join(", ", elements) + "}";
  }

  @Override
  public String creation(TypeName type, List<String> arguments) {
    return "new " + type.name() + diamond(type) + list(arguments);
  }

  @Override
  public String innerCreation(String outer, TypeName type, List<String> arguments) {
    return outer + ".new " + type.simple() + diamond(type) + list(arguments);
  }

  @Override
  public String invocation(String target, String method, List<String> arguments) {
    return target + "." + method + list(arguments);
  }

  @Override
  public String field(String target, String name) {
    return target + "." + name;
  }

  @Override
  public String sum(String left, String right) {
    return left + " + " + right;
  }

  @Override
  public String assignment(String target, String value) {
    return target + " = " + value;
  }

  @Override
  public String lambda(List<String> parameters, String result) {
    return list(parameters) + " -> " + result;
  }

  @Override
  public String emptyLambda(List<String> parameters) {
    return lambda(parameters, "{}");
  }

  @Override
  public String throwingLambda(List<String> parameters, String exception) {
    return lambda(parameters, "{ throw " + exception + "; }");
  }

  private static String diamond(TypeName type) {
    return type.arguments().isEmpty() ? "" : "<>";
  }

  private static String list(List<String> parts) {
    return "(" + String.join(", ", parts) + ")";
  }
}
