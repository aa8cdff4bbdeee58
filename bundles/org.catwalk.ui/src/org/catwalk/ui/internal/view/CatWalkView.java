package org.catwalk.ui.internal.view;

import java.util.Optional;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workers.Workers;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** Shows the latest run. */
public final class CatWalkView extends ViewPart {
  static final String ID = "org.catwalk.ui.view";

  private Optional<RunPanel> panel = Optional.empty();

  @Override
  @NonNullByDefault({})
  public void createPartControl(Composite parent) {
    panel = Optional.of(new RunPanel(parent, getViewSite()));
    if (Runs.session().latest().isEmpty()) {
      // Someone who shows the empty view is about to start a run.
      Workers.prepareDefault();
    }
  }

  @Override
  public void setFocus() {
    panel.ifPresent(RunPanel::setFocus);
  }
}
