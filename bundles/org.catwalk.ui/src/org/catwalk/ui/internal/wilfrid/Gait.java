package org.catwalk.ui.internal.wilfrid;

/**
 * How Wilfrid walks.
 *
 * @param strain 0 while the worker has memory to spare, rising to 1 as it runs out
 */
public record Gait(double strain) {
  private static final double COMFORTABLE_USE = 0.6;

  public static Gait under(double memoryUse) {
    return new Gait(
        Math.max(0, Math.min(1, (memoryUse - COMFORTABLE_USE) / (1 - COMFORTABLE_USE))));
  }

  public boolean isStrained() {
    return strain > 0;
  }

  public double stridesPerSecond() {
    return 1.4 - 1.15 * strain;
  }

  /** How far he shakes, in the units of the drawing. */
  public double jitter() {
    return 2.5 * strain;
  }
}
