package org.catwalk.engine.sequence;

import java.util.List;

/** An argument, as the recipe that builds it afresh for each call. */
public sealed interface Value {
  /** A string or a boxed primitive. */
  record Literal(Object constant) implements Value {}

  /** A null reference. */
  record Null() implements Value {}

  /** What an earlier call in the sequence gave; call 0 gave the object under test. */
  record Earlier(int call) implements Value {}

  /** A class literal. */
  record ClassOf(TypeName type) implements Value {}

  /** An array with these elements. */
  record ArrayOf(TypeName component, List<Value> elements) implements Value {}

  /** What a constructor, constant or method gives. A method's receiver is its first argument. */
  record Made(Member maker, List<Value> arguments) implements Value {}
}
