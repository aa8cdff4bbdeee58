package org.catwalk.ui.internal.charts;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** Bars that stand on a captioned axis. */
public final class ColumnChart extends Chart {
  private static final int WIDEST_PITCH = 64;

  private final String caption;

  public ColumnChart(Composite parent, String title, String caption) {
    super(parent, title);
    this.caption = caption;
  }

  @Override
  Point leastSize(GC gc, List<Bar> all) {
    return new Point(all.size() * leastPitch(gc, all), 5 * gc.getFontMetrics().getHeight());
  }

  @Override
  void draw(GC gc, List<Bar> all, Point size) {
    int line = gc.getFontMetrics().getHeight();
    int axis = size.y - 2 * line - GAP;
    int pitch = Math.max(leastPitch(gc, all), Math.min(size.x / all.size(), WIDEST_PITCH));
    int left = (size.x - pitch * all.size()) / 2;
    for (Bar bar : all) {
      int length = length(bar, all, axis - line - 2);
      gc.fillRectangle(left + 2, axis - length, pitch - 4, length);
      centre(gc, value(bar), left + pitch / 2, axis - length - line);
      centre(gc, bar.label(), left + pitch / 2, axis + 2);
      left += pitch;
    }
    gc.drawLine(0, axis, size.x, axis);
    centre(gc, caption, size.x / 2, axis + line + 4);
  }

  private static void centre(GC gc, String text, int middle, int top) {
    gc.drawString(text, middle - gc.stringExtent(text).x / 2, top, true);
  }

  private static int leastPitch(GC gc, List<Bar> all) {
    return Math.max(widest(gc, all, Bar::label), widest(gc, all, Chart::value)) + GAP;
  }
}
