package org.catwalk.ui.internal.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Gives a table widget its columns, and writes rows into it. */
final class Cells<R> {
  private static final int PADDING = 24;
  private static final int ICON_AND_PADDING = 32;

  private final Table table;
  private final List<Column<R>> columns;
  private final Function<R, Optional<Image>> icon;
  private final TableColumnLayout layout = new TableColumnLayout();
  private List<R> rows = List.of();

  /** The table must be its parent's only child. */
  Cells(Table table, List<Column<R>> columns, Function<R, Optional<Image>> icon) {
    this.table = table;
    this.columns = columns;
    this.icon = icon;

    for (Column<R> column : columns) {
      TableColumn header =
          new TableColumn(table, column.content() == Column.Content.NUMBER ? SWT.RIGHT : SWT.LEFT);
      header.setText(column.title());
      header.pack();
      layout.setColumnData(
          header, new ColumnWeightData(column.weight(), header.getWidth() + PADDING));
      if (column.content() == Column.Content.STATEMENTS) {
        header.addListener(SWT.Resize, event -> write());
      }
    }
    table.getParent().setLayout(layout);
  }

  void show(List<R> changed) {
    if (!changed.equals(rows)) {
      table.setItemCount(changed.size());
      rows = changed;
      write();
      for (int c = 0; c < columns.size() && !rows.isEmpty(); c++) {
        if (columns.get(c).content() == Column.Content.POSITION) {
          widenToFit(table.getColumn(c), c);
        }
      }
    }
  }

  /** Half a row number is of no use. */
  private void widenToFit(TableColumn header, int index) {
    GC gc = new GC(table);
    int text =
        Stream.of(table.getItems())
            .mapToInt(item -> gc.stringExtent(item.getText(index)).x)
            .max()
            .orElse(0);
    gc.dispose();
    if (text + ICON_AND_PADDING > header.getWidth()) {
      layout.setColumnData(header, new ColumnPixelData(text + ICON_AND_PADDING));
      table.getParent().layout();
    }
  }

  private void write() {
    GC gc = new GC(table);
    for (int i = 0; i < Math.min(rows.size(), table.getItemCount()); i++) {
      write(gc, table.getItem(i), rows.get(i));
    }
    gc.dispose();
  }

  void write(GC gc, TableItem item, R row) {
    for (int c = 0; c < columns.size(); c++) {
      Column<R> column = columns.get(c);
      String text = column.text().apply(row);
      int room = table.getColumn(c).getWidth() - (c == 0 ? ICON_AND_PADDING : PADDING / 2);
      item.setText(c, column.content() == Column.Content.STATEMENTS ? tail(gc, text, room) : text);
    }
    icon.apply(row).ifPresentOrElse(item::setImage, () -> item.setImage((Image) null));
  }

  void showOrder(Query query) {
    table.setSortColumn(query.column() == Query.UNSORTED ? null : table.getColumn(query.column()));
    table.setSortDirection(query.descending() ? SWT.DOWN : SWT.UP);
  }

  /** As many of the last statements as fit, and at least one. */
  private static String tail(GC gc, String statements, int room) {
    String tail = statements;
    while (tail.contains("); ") && gc.stringExtent(tail).x > room) {
      tail = "…" + tail.substring(tail.indexOf("); ") + 2);
    }
    return tail;
  }
}
