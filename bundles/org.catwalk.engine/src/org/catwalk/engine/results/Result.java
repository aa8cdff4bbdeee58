package org.catwalk.engine.results;

import org.catwalk.engine.Request;

/** A report and the sequences behind it. Closing it deletes the file that holds them. */
public record Result(Request request, Report report, Sequences sequences) implements AutoCloseable {
  @Override
  public void close() {
    sequences.close();
  }
}
