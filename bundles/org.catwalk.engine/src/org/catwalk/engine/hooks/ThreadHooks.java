package org.catwalk.engine.hooks;

import java.util.concurrent.ForkJoinWorkerThread;
import org.eclipse.jdt.annotation.Nullable;

/** Knows each thread's world, and carries it over to the threads and tasks that it starts. */
public final class ThreadHooks {
  private static final Origins ORIGINS = new Origins();

  private static final ThreadLocal<Binding> BINDING =
      new InheritableThreadLocal<>() {
        @Override
        protected Binding initialValue() {
          return ORIGINS.of(Thread.currentThread());
        }
      };

  private ThreadHooks() {}

  public static void enter(World world) {
    BINDING.set(new Binding(world, Thread.currentThread()));
  }

  /** Marks this thread, and those that it goes on to make, as running the worker's own code. */
  public static void leave() {
    BINDING.set(Binding.WORKER);
  }

  /** Runs the worker's own code on a thread that may have a world. */
  public static void unguarded(Runnable action) {
    Binding binding = BINDING.get();
    leave();
    try {
      action.run();
    } finally {
      BINDING.set(binding);
    }
  }

  public static @Nullable World world() {
    return BINDING.get().world();
  }

  static boolean isGuarded() {
    return BINDING.get() != Binding.WORKER;
  }

  static BlockedActionException refusal(String action) {
    World world = world();
    if (world != null) {
      world.refused(action);
    }
    return new BlockedActionException(action);
  }

  public static void starting(Thread thread) {
    World world = world();
    if (world != null) {
      // A thread can be made not to inherit thread locals.
      ORIGINS.put(thread, BINDING.get());
      world.starting(thread);
    }
  }

  public static void taskMade(Object task) {
    ORIGINS.put(task, BINDING.get());
  }

  /** A pool's thread serves every world in turn, so it takes the world of each task. */
  public static void taskRuns(Object task) {
    if (Thread.currentThread() instanceof ForkJoinWorkerThread) {
      BINDING.set(ORIGINS.of(task));
    }
  }

  public static boolean skipsStackTrace(Throwable thrown) {
    Binding binding = BINDING.get();
    World world = binding.world();
    // Loggers and Thread.getStackTrace make the two plain types only to read their traces.
    return world != null
        && binding.explorer() == Thread.currentThread()
        && thrown.getClass() != Throwable.class
        && thrown.getClass() != Exception.class
        && !world.wantsStackTrace(thrown);
  }
}
