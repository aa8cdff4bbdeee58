package org.catwalk.cli;

import java.io.IOException;
import org.catwalk.engine.CannotRunException;

/** Says on standard error why CatWalk could not run: one line, and a trace only if asked. */
record Complaints(boolean debug) {
  void tell(CannotRunException problem) {
    System.err.println("catwalk: " + problem.getMessage());
    if (debug) {
      problem.printStackTrace();
    }
  }

  void tellUnwritable(IOException cause) {
    // A reader such as head closes the pipe when it has seen enough.
    if (debug || !String.valueOf(cause.getMessage()).contains("Broken pipe")) {
      tell(new CannotRunException("Cannot write the report: " + cause.getMessage(), cause));
    }
  }
}
