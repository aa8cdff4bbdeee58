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
  private Caption caption = Caption.IDLE;
  private String hint = "";

  Banner(Composite parent, WilfridButton.Errand errand, Runnable filterChanged) {
    Composite banner = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 1).spacing(10, 0).applyTo(banner);
    wilfrid = new WilfridButton(banner, errand, this::showHint);
    GridDataFactory.swtDefaults().span(1, 2).hint(78, 52).applyTo(wilfrid.control());
    headline = new Label(banner, SWT.NONE);
    headline.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .indent(0, 3)
        .hint(1, SWT.DEFAULT)
        .applyTo(headline);
    filter = new Text(banner, SWT.SEARCH | SWT.ICON_CANCEL | SWT.BORDER);
    filter.setMessage("type filter text");
    filter.setToolTipText("Shows only the rows that contain all these words");
    filter.addListener(SWT.Modify, event -> filterChanged.run());
    GridDataFactory.swtDefaults().span(1, 2).hint(170, SWT.DEFAULT).applyTo(filter);
    detail = new Label(banner, SWT.WRAP);
    int twoLines = 2 * headline.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    GridDataFactory.fillDefaults().hint(1, twoLines).applyTo(detail);
  }

  WilfridButton wilfrid() {
    return wilfrid;
  }

  Text filter() {
    return filter;
  }

  void show(Caption changed) {
    caption = changed;
    write();
  }

  private void showHint(String changed) {
    hint = changed;
    write();
  }

  private void write() {
    headline.setText(LegacyActionTools.escapeMnemonics(caption.headline()));
    detail.setText(LegacyActionTools.escapeMnemonics(hint.isEmpty() ? caption.detail() : hint));
    detail.setToolTipText(detail.getText());
  }
}
