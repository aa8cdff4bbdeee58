package org.catwalk.ui.internal.wilfrid;

/** What Wilfrid is doing at one instant. */
public sealed interface Pose {
  /** At rest. */
  record Standing() implements Pose {}

  /** Offering to run. */
  record PawRaised() implements Pose {}

  /** On his way, having taken so many strides. */
  record Walking(double strides, Gait gait) implements Pose {}
}
