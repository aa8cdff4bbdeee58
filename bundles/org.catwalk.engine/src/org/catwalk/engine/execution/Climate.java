package org.catwalk.engine.execution;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.state.Hashing;

/**
 * The clock, randomness and hashes that a lane supplies. Runs use the usual one; the others show
 * what depends on them.
 *
 * @param epochNanos the first reading of the clock
 * @param tickNanos how much later each further reading is
 * @param seed of random numbers, identity hashes and hash orders
 * @param bias below 0 for the lowest random numbers, above 0 for the highest
 */
public record Climate(long epochNanos, long tickNanos, int seed, int bias) {
  /** From 2020-01-01T12:00:00Z. Time passes between readings, so that a wait for it ends. */
  public static final Climate USUAL = new Climate(1_577_880_000_000_000_000L, 1_000_000, 0, 0);

  private static final long HOUR = 3_600_000_000_000L;
  private static final long YEAR = 8766 * HOUR;

  /** Code that draws until a number suits it must get one in the end. */
  private static final int BIASED_DRAWS = 16;

  /** Between them they have every month and weekday, all times of day, and fast and slow clocks. */
  public static List<Climate> others() {
    List<Climate> others = new ArrayList<>();
    long[] ticks = {1_000, 1_000_000, 7_000_000_000L, 30 * HOUR, YEAR};
    long[] years = {0, 9, -19, 101, 1, -45};
    for (int i = 1; i <= 14; i++) {
      long epoch = USUAL.epochNanos + years[i % 6] * YEAR + i * (745 * HOUR + 3_723_456_789_000L);
      others.add(new Climate(epoch, ticks[i % 5], i, i == 1 ? -1 : i == 2 ? 1 : 0));
    }
    return others;
  }

  /** The nth 64 random bits of a sequence. */
  long random(long n) {
    long bits = Hashing.mix(1 + 2L * seed, n);
    return bias == 0 || n > BIASED_DRAWS ? bits : bias < 0 ? bits >>> 20 : bits | -1L << 44;
  }

  /** The identity hash of the nth object to need one. */
  int hash(long n) {
    return (int) (Hashing.mix(2 + 2L * seed, n) >>> 33);
  }
}
