package org.catwalk.engine.hooks;

import java.io.InputStream;
import java.io.PrintStream;
import org.eclipse.jdt.annotation.Nullable;

/** Keeps the user's code from ending the worker, and from starting or ending other processes. */
public final class ProcessHooks {
  private static volatile @Nullable Thread halting;

  private ProcessHooks() {}

  /** Really halts, on any thread, and allocates nothing because the heap may be full. */
  public static synchronized void halt(int status) {
    halting = Thread.currentThread();
    Runtime.getRuntime().halt(status);
  }

  public static void exit(int status) {
    if (halting != Thread.currentThread() && ThreadHooks.isGuarded()) {
      World world = ThreadHooks.world();
      if (world == null) {
        throw ThreadHooks.refusal("exit with status " + status);
      }
      throw world.exiting(status);
    }
  }

  public static void start(String[] command) {
    if (ThreadHooks.isGuarded()) {
      throw ThreadHooks.refusal("run " + ScratchFolder.abbreviate(String.join(" ", command)));
    }
  }

  public static void destroy() {
    if (ThreadHooks.isGuarded()) {
      throw ThreadHooks.refusal("end a process");
    }
  }

  /** Replaces System.setOut and setErr: one sequence must not redirect those that follow it. */
  public static void keepOutput(@Nullable PrintStream replacement) {}

  /** Replaces System.setIn, for the same reason. */
  public static void keepInput(@Nullable InputStream replacement) {}
}
