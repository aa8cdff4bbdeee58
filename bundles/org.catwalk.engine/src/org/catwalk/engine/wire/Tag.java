package org.catwalk.engine.wire;

/** The first byte of each encoded value. */
enum Tag {
  NULL,
  BOOLEAN,
  BYTE,
  SHORT,
  CHAR,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  BIG_INTEGER,
  STRING,
  LIST,
  MAP,
  ENUM,
  RECORD,
  /** A string or record that was written before, by its number. */
  AGAIN
}
