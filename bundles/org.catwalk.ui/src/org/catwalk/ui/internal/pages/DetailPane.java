package org.catwalk.ui.internal.pages;

import java.util.Optional;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IWorkbenchCommandConstants;

/** Shows a table's selected row in full, and offers to copy it or go to its source. */
final class DetailPane {
  private final StyledText pane;
  private final Action goToSource = action("&Go to Source\tEnter", this::goToSource);
  private final Action copyAsJava = action("&Copy as Java", this::copyAsJava);
  private Optional<Target> target = Optional.empty();
  private Detail detail = Detail.NONE;

  /** Becomes the sash's second part, and adds its actions to the menu, which the table gets. */
  DetailPane(SashForm sash, Table table, MenuManager menu) {
    pane = OutputPage.readOnlyText(sash, "Detail of the selected row");
    pane.setWrapIndent(16);
    sash.setWeights(70, 30);
    table.addListener(SWT.DefaultSelection, event -> goToSource());
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
            copyAsJava();
          }
        });
    copyAsJava.setActionDefinitionId(IWorkbenchCommandConstants.EDIT_COPY);
    menu.add(goToSource);
    menu.add(copyAsJava);
    table.setMenu(menu.createContextMenu(table));
    table.addListener(SWT.Dispose, event -> menu.dispose());
  }

  void setTarget(Target explored) {
    target = Optional.of(explored);
  }

  void show(Detail selected) {
    if (!selected.equals(detail)) {
      detail = selected;
      pane.setText(detail.text());
    }
    goToSource.setEnabled(detail.source().isPresent());
    copyAsJava.setEnabled(!detail.statements().isEmpty());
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

  static Action action(String text, Runnable work) {
    return new Action(text) {
      @Override
      public void run() {
        work.run();
      }
    };
  }
}
