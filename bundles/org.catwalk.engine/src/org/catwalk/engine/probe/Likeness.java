package org.catwalk.engine.probe;

import org.eclipse.jdt.annotation.Nullable;

/** How far two of the JDK's values are from being equal. It runs none of the user's code. */
final class Likeness {
  private static final int LONGEST = 64;

  private Likeness() {}

  static double distance(@Nullable Object first, @Nullable Object second) {
    if (first instanceof String one && second instanceof String other) {
      int shared = Math.min(LONGEST, Math.min(one.length(), other.length()));
      double distance = Math.abs(one.length() - other.length());
      for (int i = 0; i < shared; i++) {
        double apart = Math.abs(one.charAt(i) - other.charAt(i));
        distance += apart / (apart + 1);
      }
      return distance;
    } else if (first instanceof Number one
        && second instanceof Number other
        && one.getClass().getClassLoader() == null
        && other.getClass().getClassLoader() == null) {
      double apart = Math.abs(one.doubleValue() - other.doubleValue());
      return Double.isFinite(apart) ? apart : 1;
    }
    return 1;
  }
}
