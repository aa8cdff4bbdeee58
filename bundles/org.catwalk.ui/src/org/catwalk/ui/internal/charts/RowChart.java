package org.catwalk.ui.internal.charts;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** Bars that lie on their sides, which leaves room for long labels. */
public final class RowChart extends Chart {
  private static final int SHORTEST_ROOM = 80;

  public RowChart(Composite parent, String title) {
    super(parent, title);
  }

  @Override
  Point leastSize(GC gc, List<Bar> all) {
    return new Point(textWidth(gc, all) + SHORTEST_ROOM, all.size() * leastPitch(gc));
  }

  @Override
  void draw(GC gc, List<Bar> all, Point size) {
    int axis = widest(gc, all, Bar::label) + GAP;
    int room = size.x - textWidth(gc, all);
    int pitch = Math.min(size.y / all.size(), 3 * leastPitch(gc) / 2);
    int top = 0;
    for (Bar bar : all) {
      Point label = gc.stringExtent(bar.label());
      int textTop = top + (pitch - label.y) / 2;
      int length = length(bar, all, room);
      gc.drawString(bar.label(), axis - GAP - label.x, textTop, true);
      gc.fillRectangle(axis, top + 2, length, pitch - 4);
      gc.drawString(value(bar), axis + length + GAP, textTop, true);
      top += pitch;
    }
    gc.drawLine(axis, 0, axis, top);
  }

  private static int textWidth(GC gc, List<Bar> all) {
    return widest(gc, all, Bar::label) + widest(gc, all, Chart::value) + 4 * GAP;
  }

  private static int leastPitch(GC gc) {
    return gc.getFontMetrics().getHeight() + 1;
  }
}
