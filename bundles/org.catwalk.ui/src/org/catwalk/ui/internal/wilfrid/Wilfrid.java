package org.catwalk.ui.internal.wilfrid;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws Wilfrid from curves, on a grid of 120 by 80, so that he is sharp at any scale. */
public final class Wilfrid {
  private static final float GROUND = 73;
  private static final float[] BODY = {
    31, 36, 42, 29, 58, 37, 74, 32, 85, 29, 91, 42, 86, 52, 82, 60, 70, 60, 58, 58.5f, 50, 57.5f,
    42, 60, 34, 57, 24, 53, 23, 41, 31, 36
  };

  /** A leg from its joint on the body, bending towards a point, to its paw. */
  private record Leg(float jointX, float bendX, float bendY, float pawX, float pawY) {
    float[] curve() {
      return new float[] {jointX, 50, bendX, bendY, bendX, bendY, pawX, pawY};
    }
  }

  private final Brush brush;
  private final Pose pose;

  private Wilfrid(Brush brush, Pose pose) {
    this.brush = brush;
    this.pose = pose;
  }

  /** Draws him at the origin, half as wide again as he is high. */
  public static void draw(GC gc, int height, Pose pose) {
    Brush brush = new Brush(gc);
    float scale = height / 80f;
    float shakeX = 0;
    float shakeY = 0;
    if (pose instanceof Pose.Walking walking) {
      // Frequencies far above the frame rate look random.
      shakeX = (float) (walking.gait().jitter() * Math.sin(997 * walking.strides()));
      shakeY = (float) (walking.gait().jitter() * Math.sin(1543 * walking.strides()) / 2);
    }
    brush.within(shakeX * scale, shakeY * scale, scale, scale, 0, new Wilfrid(brush, pose)::figure);
  }

  private void figure() {
    boolean waving = pose instanceof Pose.PawRaised;
    // A cat moves the hind leg, then the front leg, of one side and then of the other.
    Leg hind = leg(35, -5, 0);
    Leg front = leg(73, 1, 0.75);
    farLeg(leg(42, -5, 0.5));
    if (!waving) {
      farLeg(leg(81, 1, 0.25));
    }
    float sway = 3 * wave(0);
    float[] tail = {
      31, 41, 16, 40, 10 + sway / 2, 31, 13 + sway, 20, 15 + sway, 13, 12 + sway, 8, 8 + sway, 9
    };
    Leg raised = new Leg(82, 106, 58, 110, 42);
    if (waving) {
      farLeg(raised);
      pads(raised);
    }
    brush.stroke(Coat.INK, 6.5f + Coat.OUTLINE, tail);
    brush.stroke(Coat.INK, Coat.OUTLINE, BODY);
    outline(hind);
    outline(front);
    brush.stroke(Coat.FUR, 6.5f, tail);
    brush.stroke(
        Coat.WHITE, 6.5f, 12.4f + sway, 11, 11.4f + sway, 9.3f, 9.8f + sway, 8.6f, 8 + sway, 9);
    brush.fill(Coat.FUR, BODY);
    brush.fill(
        Coat.WHITE,
        76,
        38,
        82,
        36,
        88,
        38,
        87.8f,
        44,
        87.6f,
        50,
        85,
        55,
        80,
        57,
        78,
        52,
        74,
        46,
        76,
        38);
    colour(hind, Coat.FUR, Coat.WHITE);
    colour(front, Coat.FUR, Coat.WHITE);
    for (int i = 0; i < 4; i++) {
      float x = 34 + 9 * i;
      float top = i == 0 ? 34.2f : 33 + i * 0.4f;
      brush.fill(
          Coat.STRIPE,
          x,
          top,
          x + 2,
          top - 0.4f,
          x + 3,
          top - 0.4f,
          x + 4.6f,
          top,
          x + 5,
          39,
          x + 4,
          43,
          x + 1.4f,
          46,
          x + 2,
          42,
          x + 1.6f,
          38,
          x,
          top);
    }
    brush.within(
        87, 25 + 0.8f * wave(0.1) * wave(0.35), 1, 1, waving ? -7 : 0, new Face(brush, pose)::draw);
  }

  /** From -1 to 1 and back, once in each stride; 0 at rest. */
  private float wave(double lead) {
    return pose instanceof Pose.Walking walking
        ? (float) Math.sin(2 * Math.PI * (walking.strides() + lead))
        : 0;
  }

  /** The paw moves back along the ground, and forward through the air. */
  private Leg leg(float jointX, float bend, double lead) {
    float reach = 9 * wave(lead);
    float lift = 5 * Math.max(0, wave(lead + 0.25));
    float bendX = jointX + reach / 2 + bend + Math.signum(bend) * lift * 0.7f;
    return new Leg(jointX, bendX, 63 - lift / 2, jointX + reach + bend / 2, GROUND - lift);
  }

  private void farLeg(Leg leg) {
    outline(leg);
    boolean raised = leg.pawY() < 50;
    colour(leg, raised ? Coat.FUR : Coat.SHADED_FUR, raised ? Coat.WHITE : Coat.SHADED_WHITE);
  }

  private void outline(Leg leg) {
    float edge = Coat.OUTLINE / 2;
    brush.stroke(Coat.INK, 7.5f + Coat.OUTLINE, leg.curve());
    brush.oval(Coat.INK, leg.pawX() + 1, leg.pawY(), 5.2f + edge, 4 + edge);
  }

  private void colour(Leg leg, Color fur, Color sock) {
    brush.stroke(fur, 7.5f, leg.curve());
    brush.oval(sock, leg.pawX() + 1, leg.pawY(), 5.2f, 4);
  }

  private void pads(Leg leg) {
    float x = leg.pawX() + 1;
    brush.oval(Coat.PINK, x, leg.pawY() + 1.2f, 2.2f, 1.6f);
    for (int toe = -1; toe <= 1; toe++) {
      brush.oval(Coat.PINK, x + 2.7f * toe, leg.pawY() - 2.2f + Math.abs(toe), 1, 1);
    }
  }
}
