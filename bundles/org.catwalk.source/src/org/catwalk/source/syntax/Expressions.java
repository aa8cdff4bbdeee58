package org.catwalk.source.syntax;

import java.util.List;
import java.util.Map;
import org.catwalk.engine.sequence.Syntax;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.ArrayCreation;
import org.eclipse.jdt.core.dom.ArrayInitializer;
import org.eclipse.jdt.core.dom.ArrayType;
import org.eclipse.jdt.core.dom.Assignment;
import org.eclipse.jdt.core.dom.CastExpression;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionMethodReference;
import org.eclipse.jdt.core.dom.FieldAccess;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.NumberLiteral;
import org.eclipse.jdt.core.dom.ParameterizedType;
import org.eclipse.jdt.core.dom.ParenthesizedExpression;
import org.eclipse.jdt.core.dom.PrimitiveType;
import org.eclipse.jdt.core.dom.Type;
import org.eclipse.jdt.core.dom.TypeLiteral;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.eclipse.jdt.core.dom.WildcardType;

/** Expressions as JDT nodes. */
public final class Expressions implements Syntax<Expression> {
  /** From this length on, an array of zeros is made by its length. */
  private static final int MANY = 4;

  /** The property in which a creation with a diamond keeps its whole type. */
  private static final String CREATED = "org.catwalk.created";

  final AST ast = new AST(Map.of(JavaCore.COMPILER_SOURCE, JavaCore.latestSupportedJavaVersion()));
  final Imports imports;
  private final Constants constants;

  /** The level is the Java release whose library the code may use. */
  public Expressions(Imports imports, int level) {
    this.imports = imports;
    constants = new Constants(this, level);
  }

  public Imports imports() {
    return imports;
  }

  /** Adds to one of JDT's lists of nodes, which are all raw. */
  @SuppressWarnings("unchecked")
  static void fill(List<?> raw, List<? extends ASTNode> nodes) {
    ((List<ASTNode>) raw).addAll(nodes);
  }

  @Override
  public Expression literal(Object constant) {
    return constants.of(constant);
  }

  @Override
  public Expression nullLiteral() {
    return ast.newNullLiteral();
  }

  @Override
  public Expression variable(String name) {
    return ast.newSimpleName(name);
  }

  @Override
  public Expression qualifier(TypeName type) {
    return ast.newName(imports.name(type));
  }

  @Override
  public Expression classLiteral(TypeName type) {
    TypeLiteral literal = ast.newTypeLiteral();
    literal.setType(erasure(type));
    return literal;
  }

  @Override
  public Expression cast(TypeName type, Expression operand) {
    CastExpression cast = ast.newCastExpression();
    cast.setType(type(type));
    // After a class's name, a minus sign would subtract.
    boolean negative = operand instanceof NumberLiteral number && number.getToken().startsWith("-");
    cast.setExpression(
        negative && !Types.isPrimitive(type) || operand instanceof InfixExpression
            ? parenthesized(operand)
            : operand);
    return cast;
  }

  @Override
  public Expression array(TypeName component, List<Expression> elements) {
    ArrayCreation creation = ast.newArrayCreation();
    creation.setType(arrayOf(erasure(component)));
    if (elements.isEmpty()
        || elements.size() >= MANY && elements.stream().allMatch(e -> isDefault(component, e))) {
      fill(creation.dimensions(), List.of(literal(Integer.valueOf(elements.size()))));
    } else {
      ArrayInitializer initializer = ast.newArrayInitializer();
      fill(initializer.expressions(), elements.stream().map(e -> assigned(component, e)).toList());
      creation.setInitializer(initializer);
    }
    return creation;
  }

  private static boolean isDefault(TypeName component, Expression element) {
    return element instanceof NullLiteral
        || Types.isPrimitive(component)
            && element instanceof NumberLiteral number
            && number.getToken().matches("0(\\.0)?[Lf]?");
  }

  /** Where an array of this very type is expected, its initialiser is enough. */
  Expression assigned(TypeName type, Expression value) {
    if (value instanceof ArrayCreation creation
        && creation.getInitializer() != null
        && creation.getType().toString().equals(type(type).toString())) {
      ArrayInitializer initializer = creation.getInitializer();
      creation.setInitializer(null);
      return initializer;
    }
    return value;
  }

  @Override
  public Expression creation(TypeName type, List<Expression> arguments) {
    return creation(imports.name(type), type, arguments);
  }

  @Override
  public Expression innerCreation(Expression outer, TypeName type, List<Expression> arguments) {
    ClassInstanceCreation creation = creation(type.simple(), type, arguments);
    outer.setProperty(CREATED, type.outer());
    creation.setExpression(primary(outer));
    return creation;
  }

  private ClassInstanceCreation creation(String name, TypeName type, List<Expression> arguments) {
    ClassInstanceCreation creation = ast.newClassInstanceCreation();
    Type raw = ast.newSimpleType(ast.newName(name));
    creation.setType(type.arguments().isEmpty() ? raw : ast.newParameterizedType(raw));
    fill(creation.arguments(), arguments);
    creation.setProperty(CREATED, type);
    return creation;
  }

  @Override
  public Expression invocation(Expression target, String method, List<Expression> arguments) {
    MethodInvocation invocation = invocation(method, arguments);
    invocation.setExpression(primary(target));
    return invocation;
  }

  /** A call of a method of the class that is being written. */
  public MethodInvocation invocation(String method, List<Expression> arguments) {
    MethodInvocation invocation = ast.newMethodInvocation();
    invocation.setName(ast.newSimpleName(method));
    fill(invocation.arguments(), arguments);
    return invocation;
  }

  /** A call of a static method, which is imported if it can be. */
  public Expression imported(TypeName owner, String method, Expression... arguments) {
    return imports.offer(owner, method)
        ? invocation(method, List.of(arguments))
        : invocation(qualifier(owner), method, List.of(arguments));
  }

  /** A call of one of the JDK's static methods. */
  public Expression call(Class<?> owner, String method, Expression... arguments) {
    return invocation(qualifier(TypeName.of(owner)), method, List.of(arguments));
  }

  public Expression call(Expression target, String method, Expression... arguments) {
    return invocation(target, method, List.of(arguments));
  }

  @Override
  public Expression field(Expression target, String name) {
    if (target instanceof Name qualifier) {
      return ast.newQualifiedName(qualifier, ast.newSimpleName(name));
    }
    FieldAccess access = ast.newFieldAccess();
    access.setExpression(primary(target));
    access.setName(ast.newSimpleName(name));
    return access;
  }

  @Override
  public Expression sum(Expression left, Expression right) {
    return infix(InfixExpression.Operator.PLUS, List.of(left, right));
  }

  @Override
  public Expression assignment(Expression target, Expression value) {
    Assignment assignment = ast.newAssignment();
    assignment.setLeftHandSide(target);
    assignment.setRightHandSide(value);
    return assignment;
  }

  @Override
  public Expression lambda(List<String> parameters, Expression result) {
    return lambda(parameters, (ASTNode) result);
  }

  @Override
  public Expression emptyLambda(List<String> parameters) {
    return lambda(parameters, ast.newBlock());
  }

  @Override
  public Expression throwingLambda(List<String> parameters, Expression exception) {
    Statements statements = new Statements(this);
    return lambda(parameters, statements.block(List.of(statements.throwing(exception))));
  }

  private Expression lambda(List<String> parameters, ASTNode body) {
    LambdaExpression lambda = ast.newLambdaExpression();
    fill(lambda.parameters(), parameters.stream().map(this::fragment).toList());
    lambda.setParentheses(parameters.size() != 1);
    lambda.setBody(body);
    return lambda;
  }

  VariableDeclarationFragment fragment(String name) {
    VariableDeclarationFragment fragment = ast.newVariableDeclarationFragment();
    fragment.setName(ast.newSimpleName(name));
    return fragment;
  }

  public Expression reference(String variable, String method) {
    ExpressionMethodReference reference = ast.newExpressionMethodReference();
    reference.setExpression(variable(variable));
    reference.setName(ast.newSimpleName(method));
    return reference;
  }

  public Expression infix(InfixExpression.Operator operator, List<Expression> operands) {
    if (operands.size() == 1) {
      return operands.get(0);
    }
    InfixExpression infix = ast.newInfixExpression();
    infix.setOperator(operator);
    infix.setLeftOperand(operands.get(0));
    infix.setRightOperand(operands.get(1));
    fill(infix.extendedOperands(), operands.subList(2, operands.size()));
    return infix;
  }

  public Expression parsed(String expression) {
    ASTParser parser = Parsing.parser(expression, false);
    parser.setKind(ASTParser.K_EXPRESSION);
    return (Expression) ASTNode.copySubtree(ast, parser.createAST(null));
  }

  /** The same expression, fit to stand before a dot. */
  private Expression primary(Expression expression) {
    // There a diamond has nothing to infer from.
    if (expression instanceof ClassInstanceCreation creation
        && creation.getType() instanceof ParameterizedType diamond
        && creation.getProperty(CREATED) instanceof TypeName whole
        && whole.arguments().stream().noneMatch(TypeName::isWildcard)) {
      fill(diamond.typeArguments(), whole.arguments().stream().map(this::type).toList());
    }
    return expression instanceof CastExpression
            || expression instanceof InfixExpression
            || expression instanceof LambdaExpression
        ? parenthesized(expression)
        : expression;
  }

  private Expression parenthesized(Expression expression) {
    ParenthesizedExpression parenthesized = ast.newParenthesizedExpression();
    parenthesized.setExpression(expression);
    return parenthesized;
  }

  Type type(TypeName type) {
    List<Type> arguments = type.arguments().stream().map(this::type).toList();
    TypeName outer = type.outer();
    if (type.isArray()) {
      return arrayOf(arguments.get(0));
    } else if (type.isWildcard()) {
      WildcardType wildcard = ast.newWildcardType();
      if (!arguments.isEmpty()) {
        wildcard.setBound(arguments.get(0), type.name().endsWith("extends"));
      }
      return wildcard;
    }
    Type head =
        outer == null
            ? erasure(type)
            : ast.newQualifiedType(type(outer), ast.newSimpleName(type.simple()));
    if (arguments.isEmpty()) {
      return head;
    }
    ParameterizedType parameterized = ast.newParameterizedType(head);
    fill(parameterized.typeArguments(), arguments);
    return parameterized;
  }

  private Type erasure(TypeName type) {
    if (type.isArray()) {
      return arrayOf(erasure(type.arguments().get(0)));
    }
    return Types.isPrimitive(type)
        ? ast.newPrimitiveType(PrimitiveType.toCode(type.name()))
        : ast.newSimpleType(ast.newName(imports.name(type)));
  }

  private ArrayType arrayOf(Type component) {
    if (component instanceof ArrayType array) {
      fill(array.dimensions(), List.of(ast.newDimension()));
      return array;
    }
    return ast.newArrayType(component);
  }
}
