package org.catwalk.ui.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** The CatWalk view, as a user reads it. */
public record ResultsView(Composite root) {
  public static final String ID = "org.catwalk.ui.view";

  /** Found by Wilfrid, the first child of the view's first child. */
  public static Optional<ResultsView> find() {
    return Widgets.all(Ide.window().getShell(), Canvas.class).stream()
        .filter(canvas -> canvas.getClass() == Canvas.class && isBanner(canvas.getParent()))
        .map(wilfrid -> new ResultsView(wilfrid.getParent().getParent()))
        .findFirst();
  }

  public static ResultsView open() throws PartInitException {
    Ide.page().showView(ID);
    Widgets.settle();
    return find().orElseThrow();
  }

  private static boolean isBanner(Composite composite) {
    return Stream.of(composite.getChildren())
        .anyMatch(child -> child instanceof Text text && (text.getStyle() & SWT.SEARCH) != 0);
  }

  public String headline() {
    return Widgets.all(root, Label.class).get(0).getText();
  }

  public String prose() {
    return Widgets.prose(root);
  }

  public Canvas wilfrid() {
    return Widgets.all(root, Canvas.class).get(0);
  }

  public Text filter() {
    return Widgets.all(root, Text.class).get(0);
  }

  public CTabFolder folder() {
    return Widgets.all(root, CTabFolder.class).get(0);
  }

  public Table table() {
    return Widgets.all(root, Table.class).get(0);
  }

  public String detail() {
    return Widgets.all(root, StyledText.class).get(0).getText();
  }

  /** The rows in sight, with bars between their cells. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (Table table : Widgets.all(root, Table.class)) {
      for (TableItem item : table.getItems()) {
        rows.add(
            IntStream.range(0, table.getColumnCount())
                .mapToObj(item::getText)
                .collect(Collectors.joining(" | "))
                .strip());
      }
    }
    return rows;
  }

  /** Gives the view the whole window, so that a short table is all in sight. */
  public ResultsView maximized() throws PartInitException {
    Ide.page().showView(ID);
    Ide.page().setPartState(Ide.page().findViewReference(ID), IWorkbenchPage.STATE_MAXIMIZED);
    Widgets.settle();
    return this;
  }

  public void assertPage(String title, String expected) throws Exception {
    Widgets.selectTab(folder(), title);
    assertRows(expected);
  }

  public void assertRows(String expected) throws Exception {
    Widgets.awaitEqual(expected.strip(), () -> String.join("\n", rows()));
  }
}
