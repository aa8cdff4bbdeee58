package org.catwalk.engine.store;

import org.catwalk.engine.results.Verdict;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The oracle's verdict on a row.
 *
 * @param question the key of the question whose answer would change it, or 0
 */
public record Mark(Verdict verdict, long question) {
  public static final Mark UNCHECKED = new Mark(Verdict.UNCHECKED, 0);
  public static final Mark PASSED = new Mark(Verdict.PASSED, 0);
  public static final Mark FAILED = new Mark(Verdict.FAILED, 0);

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mark that && verdict == that.verdict && question == that.question;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(question) + verdict.ordinal();
  }
}
