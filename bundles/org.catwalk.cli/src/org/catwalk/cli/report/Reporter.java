package org.catwalk.cli.report;

import java.io.IOException;
import org.catwalk.engine.results.Result;

/** Writes each class as its run ends, so that only one is held at a time. */
public interface Reporter {
  void add(Result result) throws IOException;

  /** Ends the report. With no class added, nothing at all is written. */
  default void finish() throws IOException {}
}
