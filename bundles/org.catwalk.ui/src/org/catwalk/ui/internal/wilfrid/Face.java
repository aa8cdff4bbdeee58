package org.catwalk.ui.internal.wilfrid;

/** Wilfrid's head and bow tie, around the origin. He is symmetrical, so half is drawn twice. */
final class Face {
  private static final float[] CHEEK = {
    0, -14, 9, -14, 16, -9, 17, -1, 19.5f, 2, 20, 4, 18, 5, 15, 12, 7, 14, 0, 14
  };
  private static final float[] EAR = {4, -13, 8, -18, 12, -21, 16, -22, 18, -17, 18, -11, 16, -5};
  private static final float[] BOW = {
    0, 16, 3, 13, 6, 12, 8, 12.5f, 9, 15, 9, 18, 8, 20.5f, 6, 21, 3, 19, 0, 16
  };

  private final Brush brush;
  private final Pose pose;

  Face(Brush brush, Pose pose) {
    this.brush = brush;
    this.pose = pose;
  }

  void draw() {
    bothSides(this::outline);
    bothSides(this::fur);
    // The halves are smoothed apart, which would leave a seam between them.
    brush.oval(Coat.FUR, 0, 0, 6, 14);
    brush.oval(Coat.WHITE, 0, 8, 9, 6);
    brush.line(Coat.STRIPE, 2, 0, -13, 0, -7);
    bothSides(this::features);
    brush.fill(
        Coat.PINK, -2.6f, 3.4f, -1, 2.4f, 1, 2.4f, 2.6f, 3.4f, 2, 5, 1, 6.2f, 0, 6.4f, -1, 6.2f, -2,
        5, -2.6f, 3.4f);
    eye(-7.5f);
    eye(7.5f);
    brush.oval(Coat.INK, 0, 16.3f, 2.8f, 2.8f);
    brush.oval(Coat.TIE, 0, 16.3f, 1.9f, 1.9f);
  }

  private void bothSides(Runnable half) {
    half.run();
    brush.within(0, 0, -1, 1, 0, half);
  }

  private void outline() {
    brush.stroke(Coat.INK, Coat.OUTLINE, EAR);
    brush.stroke(Coat.INK, Coat.OUTLINE, CHEEK);
  }

  private void fur() {
    brush.fill(Coat.FUR, EAR);
    brush.fill(Coat.FUR, CHEEK);
    brush.fill(
        Coat.PINK, 8.5f, -12.5f, 10, -15, 12, -17, 14.4f, -18.4f, 15.4f, -15, 15.4f, -12, 14.6f,
        -9);
  }

  private void features() {
    brush.line(Coat.STRIPE, 1.8f, 4.4f, -12.2f, 3.8f, -8.6f);
    brush.line(Coat.STRIPE, 1.6f, 17, 2.4f, 13.6f, 2.8f);
    brush.stroke(Coat.INK, 1, 0, 6, 0, 9.6f, 3.6f, 10, 4.8f, 8);
    brush.stroke(Coat.WHISKER, 0.8f, 9, 6, 14, 4.6f, 20, 4.6f, 25, 6);
    brush.stroke(Coat.WHISKER, 0.8f, 9, 8, 14, 8, 19, 9, 23, 11.6f);
    brush.stroke(Coat.INK, 1.8f, BOW);
    brush.fill(Coat.TIE, BOW);
  }

  /** He looks where he is going, and stares when memory runs low. */
  private void eye(float x) {
    float glance = pose instanceof Pose.Walking ? 1 : 0;
    float strain = pose instanceof Pose.Walking walking ? (float) walking.gait().strain() : 0;
    float pupil = pose instanceof Pose.PawRaised ? 2.7f : 2 - 1.2f * strain;
    brush.oval(Coat.INK, x, -1.6f, 4.3f + strain, 4.6f + strain);
    brush.oval(Coat.IRIS, x, -1.4f, 3.4f + strain, 3.6f + strain);
    brush.oval(Coat.PUPIL, x + glance, -1.4f, pupil, 3.1f - strain);
    brush.oval(Coat.WHITE, x + glance + 1, -2.9f, 1.1f, 1.1f);
  }
}
