package org.catwalk.engine.testcase;

import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** What a test asserts of one call. */
public sealed interface Expectation {
  /** The result equals this value; arrays are compared by their elements. */
  record Returns(Value value) implements Expectation {}

  /** The result differs from this value. */
  record Differs(Value value) implements Expectation {}

  /** The result is this very object. */
  record Same(Value value) implements Expectation {}

  /** The result is an object. */
  record NotNull() implements Expectation {}

  /** It throws nothing. Only a test that can see nothing else asserts this. */
  record Completes() implements Expectation {}

  /**
   * It throws this type or a subtype.
   *
   * @param message the exception's, where the user's own code words it
   */
  record Throws(TypeName type, @Nullable String message) implements Expectation {}

  /** It returns, or throws anything but exactly this type: either is a way to fix a crash. */
  record Avoids(TypeName type) implements Expectation {}

  /**
   * After it a condition is true.
   *
   * @param condition a Java expression in which {@code $3} is the result of the call at position 3.
   *     It names no type but those of {@code java.lang} and fully qualified ones.
   */
  record Holds(String condition, String message) implements Expectation {
    /** The same condition in a sequence whose calls have moved to other positions. */
    public Holds renumbered(IntUnaryOperator position) {
      return new Holds(
          Pattern.compile("\\$(\\d+)")
              .matcher(condition)
              .replaceAll(result -> "\\$" + position.applyAsInt(Integer.parseInt(result.group(1)))),
          message);
    }
  }
}
