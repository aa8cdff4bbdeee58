package org.catwalk.engine.settings;

/** Which members of a class are its operations. */
public enum Convention {
  /** The public static methods; the state is the static fields. */
  STATIC,
  /** Instance methods, without those inherited unchanged from {@code Object}. */
  NORMAL,
  /** NORMAL, and {@code equals}, {@code hashCode}, {@code toString} and {@code getClass}. */
  CUSTOM,
  /** Every public instance method. */
  COMPLETE
}
