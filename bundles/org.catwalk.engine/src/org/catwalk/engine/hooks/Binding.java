package org.catwalk.engine.hooks;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Whose code a thread runs.
 *
 * @param world null for the worker's own code, and for code whose origin is not known
 * @param explorer the thread that entered the world
 */
record Binding(@Nullable World world, @Nullable Thread explorer) {
  /** The worker's own code, which the guard leaves alone. */
  static final Binding WORKER = new Binding(null, null);

  /** A thread of the JVM's, such as the finalizer. It may be running the user's code. */
  static final Binding STRAY = new Binding(null, null);
}
