package org.catwalk.engine.sequence;

import java.util.List;

/**
 * The forms of Java expression that a call can need.
 *
 * @param <E> what an expression is made into: text, or a syntax tree
 */
public interface Syntax<E> {
  /** A string or a boxed primitive. */
  E literal(Object constant);

  E nullLiteral();

  E variable(String name);

  /** A type's erasure, as what stands before a static member. */
  E qualifier(TypeName type);

  E classLiteral(TypeName type);

  E cast(TypeName type, E operand);

  E array(TypeName component, List<E> elements);

  /** With a diamond, if the type is generic. */
  E creation(TypeName type, List<E> arguments);

  E innerCreation(E outer, TypeName type, List<E> arguments);

  E invocation(E target, String method, List<E> arguments);

  E field(E target, String name);

  E sum(E left, E right);

  E assignment(E target, E value);

  E lambda(List<String> parameters, E result);

  E emptyLambda(List<String> parameters);

  E throwingLambda(List<String> parameters, E exception);
}
