package org.catwalk.ui.internal.wilfrid;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;

/** Paints smooth shapes. A curve is a start, then two control points and an end for each piece. */
final class Brush {
  private final GC gc;

  Brush(GC gc) {
    this.gc = gc;
    gc.setAntialias(SWT.ON);
  }

  void fill(Color colour, float... curve) {
    Path path = path(curve);
    gc.setBackground(colour);
    gc.fillPath(path);
    path.dispose();
  }

  void stroke(Color colour, float width, float... curve) {
    Path path = path(curve);
    gc.setForeground(colour);
    gc.setLineAttributes(new LineAttributes(width, SWT.CAP_ROUND, SWT.JOIN_ROUND));
    gc.drawPath(path);
    path.dispose();
  }

  void line(Color colour, float width, float x1, float y1, float x2, float y2) {
    stroke(colour, width, x1, y1, x1, y1, x2, y2, x2, y2);
  }

  void oval(Color colour, float x, float y, float radiusX, float radiusY) {
    Path path = new Path(gc.getDevice());
    path.addArc(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY, 0, 360);
    gc.setBackground(colour);
    gc.fillPath(path);
    path.dispose();
  }

  /** Paints with the origin moved, and the axes scaled and then turned clockwise. */
  void within(float x, float y, float scaleX, float scaleY, float degrees, Runnable painting) {
    Transform before = new Transform(gc.getDevice());
    Transform inner = new Transform(gc.getDevice());
    gc.getTransform(before);
    gc.getTransform(inner);
    inner.translate(x, y);
    inner.rotate(degrees);
    inner.scale(scaleX, scaleY);
    gc.setTransform(inner);
    painting.run();
    gc.setTransform(before);
    inner.dispose();
    before.dispose();
  }

  private Path path(float[] curve) {
    Path path = new Path(gc.getDevice());
    path.moveTo(curve[0], curve[1]);
    for (int i = 2; i < curve.length; i += 6) {
      path.cubicTo(curve[i], curve[i + 1], curve[i + 2], curve[i + 3], curve[i + 4], curve[i + 5]);
    }
    return path;
  }
}
