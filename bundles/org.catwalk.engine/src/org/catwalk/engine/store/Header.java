package org.catwalk.engine.store;

/** The first byte of an entry: three flags and a code. */
final class Header {
  static final int EXTENDED = 0x80;

  /** The call's number follows. Without this flag it is one more than the last row's. */
  static final int NUMBERED = 0x40;

  static final int VARYING = 0x20;
  static final int CODE = 0x1F;

  /** No row: the length shared with the last prefix follows, then the numbers of other calls. */
  static final int PREFIX = 0;

  static final int INT = 1;
  static final int LONG = 2;
  static final int DOUBLE = 3;

  /** The number of a constant, a {@link Described} or a {@link Thrown} in the table follows. */
  static final int LISTED = 4;

  /** A null result, or none. */
  static final int VOID = 5;

  static final int FALSE = 6;
  static final int TRUE = 7;

  /** This code and those above it stand for the ints from 0 up. */
  static final int ZERO = 8;

  private Header() {}
}
