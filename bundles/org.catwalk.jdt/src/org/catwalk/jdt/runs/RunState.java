package org.catwalk.jdt.runs;

import java.time.Duration;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;

/** How far a run has come. */
public sealed interface RunState {
  /** The worker has reported nothing yet. */
  record Starting() implements RunState {}

  /** There are results; their report says whether more will come. */
  record Reporting(Result result, Duration elapsed) implements RunState {}

  /** The class could not be explored, for the reason that one line gives. */
  record Failed(String reason) implements RunState {}

  default boolean isOver() {
    return this instanceof Failed
        || this instanceof Reporting reporting
            && reporting.result().report().status() != Status.RUNNING;
  }
}
