package org.catwalk.engine.hooks;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;

/** Takes randomness from the thread's world. */
public final class RandomHooks {
  /**
   * Marks a Random that was given no seed; a real seed has only 48 bits. Such a Random asks the
   * world for every number, so one that a library keeps in a static field is repeatable too.
   */
  private static final long UNSEEDED = 1L << 62;

  private RandomHooks() {}

  public static void markUnseeded(AtomicLong seed) {
    seed.set(UNSEEDED);
  }

  public static boolean isUnseeded(AtomicLong seed) {
    return seed.get() == UNSEEDED;
  }

  public static int next(int bits) {
    return (int) (draw() >>> (Long.SIZE - bits));
  }

  public static long draw() {
    World world = ThreadHooks.world();
    return world == null ? ThreadLocalRandom.current().nextLong() : world.random();
  }

  public static long seed(long real) {
    World world = ThreadHooks.world();
    return world == null ? real : world.random();
  }

  public static byte[] bytes(byte[] real) {
    overwrite(real);
    return real;
  }

  public static void overwrite(byte[] bytes) {
    World world = ThreadHooks.world();
    if (world != null) {
      new SplittableRandom(world.random()).nextBytes(bytes);
    }
  }

  public static SplittableRandom newSplittableRandom() {
    return new SplittableRandom(draw());
  }

  public static RandomGenerator getDefault() {
    return new Random();
  }

  /** Version 4, as the real one makes, but without starting the security providers. */
  public static UUID randomUUID() {
    return new UUID(draw() & ~0xF000L | 0x4000L, draw() >>> 2 | Long.MIN_VALUE);
  }
}
