package org.catwalk.engine.settings;

/** The series from which numbers and lengths are drawn. */
public enum Sampling {
  LINEAR,
  FIBONACCI,
  GEOMETRIC;

  /** The term after {@code last}, which followed {@code before}. Every series begins 0, 1, 2. */
  public long next(long before, long last) {
    return switch (this) {
      case LINEAR -> last + 1;
      case FIBONACCI -> before + last;
      case GEOMETRIC -> 2 * last;
    };
  }
}
