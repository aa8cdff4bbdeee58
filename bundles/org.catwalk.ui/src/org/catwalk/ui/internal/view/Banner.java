package org.catwalk.ui.internal.view;

import org.catwalk.ui.internal.wilfrid.WilfridButton;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The top of the view: Wilfrid, his caption, and the filter. */
final class Banner {
  private final WilfridButton wilfrid;
  private final Label headline;
  private final Label detail;
  private final Text filter;

  Banner(Composite parent, WilfridButton.Errand errand, Runnable filterChanged) {
    Composite banner = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 1).spacing(10, 0).applyTo(banner);
    wilfrid = new WilfridButton(banner, errand);
    GridDataFactory.swtDefaults().span(1, 2).hint(78, 52).applyTo(wilfrid.control());
    headline = new Label(banner, SWT.NONE);
    headline.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, true).hint(1, SWT.DEFAULT);
    wide.align(SWT.FILL, SWT.END).applyTo(headline);
    filter = new Text(banner, SWT.SEARCH | SWT.ICON_CANCEL | SWT.BORDER);
    filter.setMessage("type filter text");
    filter.setToolTipText("Shows only the rows that contain all these words");
    filter.addListener(SWT.Modify, event -> filterChanged.run());
    GridDataFactory.swtDefaults().span(1, 2).hint(170, SWT.DEFAULT).applyTo(filter);
    detail = new Label(banner, SWT.NONE);
    wide.align(SWT.FILL, SWT.BEGINNING).applyTo(detail);
  }

  WilfridButton wilfrid() {
    return wilfrid;
  }

  Text filter() {
    return filter;
  }

  void show(Caption caption) {
    headline.setText(LegacyActionTools.escapeMnemonics(caption.headline()));
    detail.setText(LegacyActionTools.escapeMnemonics(caption.detail()));
    detail.setToolTipText(detail.getText());
  }
}
