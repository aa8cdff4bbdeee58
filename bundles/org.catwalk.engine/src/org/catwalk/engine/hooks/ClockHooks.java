package org.catwalk.engine.hooks;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Takes the time from the thread's world, and lets sleeps pass there. */
public final class ClockHooks {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private ClockHooks() {}

  public static long currentTimeMillis() {
    return millis(System.currentTimeMillis());
  }

  public static long nanoTime() {
    World world = ThreadHooks.world();
    return world == null ? System.nanoTime() : world.now();
  }

  public static long millis(long real) {
    World world = ThreadHooks.world();
    return world == null ? real : Math.floorDiv(world.now(), NANOS_PER_MILLI);
  }

  public static Instant instant(Instant real) {
    World world = ThreadHooks.world();
    return world == null ? real : Instant.ofEpochSecond(0, world.now());
  }

  public static void sleep(long millis) throws InterruptedException {
    sleep(millis, 0);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    boolean valid = millis >= 0 && nanos >= 0 && nanos < NANOS_PER_MILLI;
    long total = Math.min(TimeUnit.MILLISECONDS.toNanos(millis), Long.MAX_VALUE - nanos) + nanos;
    if (!valid || !passes(total)) {
      Thread.sleep(millis, nanos);
    }
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(duration));
  }

  public static void sleep(TimeUnit unit, long timeout) throws InterruptedException {
    if (timeout <= 0 || !passes(unit.toNanos(timeout))) {
      unit.sleep(timeout);
    }
  }

  /** An interrupted thread is left to the real sleep, which throws at once. */
  private static boolean passes(long nanos) {
    World world = ThreadHooks.world();
    return world != null && !Thread.currentThread().isInterrupted() && world.sleep(nanos);
  }
}
