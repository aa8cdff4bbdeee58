package org.catwalk.ui.internal.tables;

import java.util.function.LongConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Slider;

/** A scroll bar for more positions than a native one can count. */
final class Scroller {
  private static final long MOST_STEPS = 1_000_000_000;

  private final Slider slider;
  private long rowsPerStep = 1;

  Scroller(Composite parent, LongConsumer scrollTo) {
    slider = new Slider(parent, SWT.VERTICAL);
    GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 1).applyTo(slider);
    slider.addListener(
        SWT.Selection, event -> scrollTo.accept(slider.getSelection() * rowsPerStep));
  }

  void show(Viewport viewport) {
    long hidden = Math.max(0, viewport.size() - viewport.height());
    rowsPerStep = 1 + hidden / MOST_STEPS;
    int page = viewport.height();
    slider.setValues(steps(viewport.top()), 0, steps(hidden) + page, page, 1, page);
    slider.setVisible(hidden > 0);
  }

  private int steps(long rows) {
    return (int) ((rows + rowsPerStep - 1) / rowsPerStep);
  }
}
