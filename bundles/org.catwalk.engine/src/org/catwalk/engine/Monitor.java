package org.catwalk.engine;

import org.catwalk.engine.results.Result;

/** Follows a run. Both methods are called on the thread that started it. */
public interface Monitor {
  Monitor NONE = new Monitor() {};

  /** The results so far: once the protocol is known, after each cycle, and every 200 ms. */
  default void progress(Result soFar) {}

  /** Asked many times a second. Once true, the run ends with the results so far. */
  default boolean isCancelled() {
    return false;
  }
}
