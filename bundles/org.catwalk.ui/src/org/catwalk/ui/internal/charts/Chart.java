package org.catwalk.ui.internal.charts;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.catwalk.engine.results.Words;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;

/**
 * A titled bar chart that scrolls when its bars do not fit. It takes its colours from the theme.
 */
public abstract class Chart {
  static final int GAP = 6;

  private final ScrolledComposite scroller;
  private final Canvas canvas;
  private final String title;
  private List<Bar> bars = List.of();

  Chart(Composite parent, String title) {
    this.title = title;
    Composite frame = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(frame);
    Label heading = new Label(frame, SWT.NONE);
    heading.setText(title);
    heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    scroller = new ScrolledComposite(frame, SWT.H_SCROLL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(scroller);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
    scroller.setContent(canvas);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.KeyDown, this::scroll);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = inWords()));
  }

  /** The least room in which every bar and label is legible. */
  abstract Point leastSize(GC gc, List<Bar> all);

  /** Fills bars with the background and writes with the foreground. There is at least one bar. */
  abstract void draw(GC gc, List<Bar> all, Point size);

  public final void show(List<Bar> changed) {
    if (!changed.equals(bars)) {
      bars = changed;
      GC gc = new GC(canvas);
      scroller.setMinSize(leastSize(gc, bars));
      gc.dispose();
      canvas.redraw();
    }
  }

  /** The bar's length, where the longest takes all the room; only a zero has none. */
  static int length(Bar bar, List<Bar> all, int room) {
    long most = all.stream().mapToLong(Bar::value).max().orElseThrow();
    return bar.value() == 0 ? 0 : (int) Math.max(1, Math.round((double) room * bar.value() / most));
  }

  static int widest(GC gc, List<Bar> all, Function<Bar, String> text) {
    return all.stream().mapToInt(bar -> gc.stringExtent(text.apply(bar)).x).max().orElse(0);
  }

  static String value(Bar bar) {
    return Words.number(bar.value());
  }

  private void paint(GC gc) {
    // Themes colour composites but not canvases.
    gc.setBackground(scroller.getParent().getBackground());
    gc.fillRectangle(canvas.getClientArea());
    if (bars.isEmpty()) {
      gc.drawString("Nothing to show: no inputs were sampled.", 0, GAP, true);
      return;
    }
    // A middle tone, which stands out on both light and dark.
    gc.setBackground(new Color(226, 134, 52));
    draw(gc, bars, canvas.getSize());
  }

  private void scroll(Event event) {
    Point origin = scroller.getOrigin();
    switch (event.keyCode) {
      case SWT.ARROW_UP -> origin.y -= 4 * GAP;
      case SWT.ARROW_DOWN -> origin.y += 4 * GAP;
      case SWT.ARROW_LEFT -> origin.x -= 4 * GAP;
      case SWT.ARROW_RIGHT -> origin.x += 4 * GAP;
      default -> {}
    }
    scroller.setOrigin(origin);
  }

  private String inWords() {
    return bars.stream()
        .map(bar -> bar.label() + ": " + value(bar))
        .collect(Collectors.joining("; ", title + ". ", ""));
  }
}
