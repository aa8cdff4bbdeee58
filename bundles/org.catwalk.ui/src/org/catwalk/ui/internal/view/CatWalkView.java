package org.catwalk.ui.internal.view;

import java.util.Optional;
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
  }

  @Override
  public void setFocus() {
    panel.ifPresent(RunPanel::setFocus);
  }
}
