package org.catwalk.source.junit;

import java.util.function.Predicate;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.source.syntax.Types;

/**
 * What the user's project offers to a test.
 *
 * @param level the Java release whose syntax and library tests may use
 * @param classExists tells by its binary name whether a class is on the tests' class path
 */
public record Dialect(int level, Predicate<String> classExists) {
  private static final int OLDEST = 8;
  private static final String JUPITER = "org.junit.jupiter.api.";

  public Dialect {
    level = Math.max(OLDEST, level);
  }

  public boolean isJUnit4() {
    return !classExists.test(JUPITER + "Test") && classExists.test("org.junit.Test");
  }

  public boolean hasJUnit() {
    return isJUnit4() || classExists.test(JUPITER + "Test");
  }

  boolean hasAssertThrows() {
    return !isJUnit4() || classExists.test("org.junit.function.ThrowingRunnable");
  }

  boolean hasMockito() {
    return classExists.test("org.mockito.ArgumentMatchers");
  }

  /** From 3.5 on. */
  boolean hasRecentMockito() {
    return classExists.test("org.mockito.ScopedMock");
  }

  /** One of JUnit's classes, by its name in JUnit 5 and in JUnit 4. */
  TypeName junit(String jupiter, String vintage) {
    return Types.named(isJUnit4() ? "org.junit." + vintage : JUPITER + jupiter);
  }
}
