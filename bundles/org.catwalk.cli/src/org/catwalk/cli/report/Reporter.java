package org.catwalk.cli.report;

import java.io.IOException;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.engine.results.Result;
import org.eclipse.jdt.annotation.Nullable;

/** Writes each class as its run ends, so that only one is held at a time. */
public interface Reporter {
  /** The delivery is null unless tests were generated. */
  void add(Result result, @Nullable Delivery delivery) throws IOException;

  /** Ends the report. With no class added, nothing at all is written. */
  default void finish() throws IOException {}
}
