package org.catwalk.ui.internal.pages;

import java.util.Optional;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.tables.Rows;
import org.catwalk.ui.internal.tables.WindowedTable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchCommandConstants;

/** A sheet's table, with the detail of the selected row beside it. */
final class TablePage<R> implements Page {
  private final Sheet<R> sheet;
  private final WindowedTable<R> table;
  private final Label remark;
  private final StyledText pane;
  private final Action goToSource = action("&Go to Source\tEnter", this::goToSource);
  private final Action copyAsJava = action("&Copy as Java", this::copyAsJava);
  private Optional<Target> target = Optional.empty();
  private Detail detail = Detail.NONE;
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
    pane = OutputPage.readOnlyText(sash, "Detail of the selected row");
    pane.setWrapIndent(16);
    sash.setWeights(70, 30);

    Table widget = table.widget();
    widget.addListener(SWT.DefaultSelection, event -> goToSource());
    widget.addListener(
        SWT.KeyDown,
        event -> {
          if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
            copyAsJava();
          }
        });
    copyAsJava.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_COPY);
    MenuManager menu = new MenuManager();
    menu.add(goToSource);
    menu.add(copyAsJava);
    widget.setMenu(menu.createContextMenu(widget));
    widget.addListener(SWT.Dispose, event -> menu.dispose());
  }

  @Override
  public void show(Target explored, Result result, String filter) {
    target = Optional.of(explored);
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
    Detail selected = table.selection().map(sheet::detail).orElse(Detail.NONE);
    if (!selected.equals(detail)) {
      detail = selected;
      pane.setText(detail.text());
    }
    goToSource.setEnabled(detail.source().isPresent());
    copyAsJava.setEnabled(!detail.statements().isEmpty());
    String text = whyEmpty.isEmpty() ? table.remark() : whyEmpty;
    if (!text.equals(remark.getText())) {
      remark.setText(text);
      remark.setVisible(!text.isEmpty());
      ((GridData) remark.getLayoutData()).exclude = text.isEmpty();
      remark.getParent().layout();
    }
  }

  private void goToSource() {
    target.ifPresent(
        explored ->
            detail.source().ifPresent(link -> link.open(explored.project(), pane.getShell())));
  }

  private void copyAsJava() {
    if (!detail.statements().isEmpty()) {
      Clipboard clipboard = new Clipboard(pane.getDisplay());
      clipboard.setContents(
          new Object[] {detail.java()}, new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
  }

  private static Action action(String text, Runnable work) {
    return new Action(text) {
      @Override
      public void run() {
        work.run();
      }
    };
  }
}
