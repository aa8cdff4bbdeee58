package org.catwalk.ui.internal.pages;

import org.catwalk.engine.results.Result;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.tables.Rows;
import org.catwalk.ui.internal.tables.WindowedTable;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A sheet's table, with the detail of the selected row beside it. */
final class TablePage<R> implements Page {
  private final Sheet<R> sheet;
  private final WindowedTable<R> table;
  private final Label remark;
  private final DetailPane pane;
  private String whyEmpty = "";

  TablePage(Composite parent, Sheet<R> sheet) {
    this.sheet = sheet;
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    Composite left = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(left);
    Composite frame = new Composite(left, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
    table = new WindowedTable<>(frame, sheet.columns(), sheet::icon, this::showSelection);
    remark = new Label(left, SWT.NONE);
    GridDataFactory.fillDefaults().indent(6, 2).exclude(true).applyTo(remark);
    pane = new DetailPane(sash, table.widget(), new MenuManager());
  }

  @Override
  public void show(Target explored, Result result, String filter) {
    pane.setTarget(explored);
    Rows<R> rows = sheet.rows(result);
    whyEmpty = rows.size() == 0 ? sheet.whyEmpty(result.report()) : "";
    table.show(rows, filter);
  }

  @Override
  public void hide() {
    table.pause();
  }

  @Override
  public boolean canFilter() {
    return true;
  }

  private void showSelection() {
    pane.show(table.selection().map(sheet::detail).orElse(Detail.NONE));
    String text = whyEmpty.isEmpty() ? table.remark() : whyEmpty;
    if (!text.equals(remark.getText())) {
      remark.setText(text);
      remark.setVisible(!text.isEmpty());
      ((GridData) remark.getLayoutData()).exclude = text.isEmpty();
      remark.getParent().layout();
    }
  }
}
