package org.catwalk.ui.internal.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.catwalk.engine.results.Words;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A virtual table in which many rows can be selected. Its rows must all fit in memory. */
public final class PickTable<R> {
  /** GTK works on each row of even a virtual table, and more would hold up the UI thread. */
  private static final int MOST_SHOWN = 2_000;

  private final Table table;
  private final List<Column<R>> columns;
  private final Cells<R> cells;
  private final Runnable changed;
  private Rows<R> source = new Rows.Listed<>(List.of());
  private Query query = Query.ALL;
  private List<R> rows = List.of();

  /** Counts the arrangements asked for; only the last one is shown. */
  private volatile int wanted;

  private boolean restart;

  /**
   * Fills the parent.
   *
   * @param changed called when the rows or the selection may have changed
   */
  public PickTable(
      Composite parent,
      List<Column<R>> columns,
      Function<R, Optional<Image>> icon,
      Runnable changed) {
    this.columns = columns;
    this.changed = changed;
    table = new Table(parent, SWT.MULTI | SWT.FULL_SELECTION | SWT.VIRTUAL);
    table.setHeaderVisible(true);
    cells = new Cells<>(table, columns, icon);
    for (TableColumn header : table.getColumns()) {
      header.addListener(
          SWT.Selection, event -> arrange(source, query.afterClickOn(table.indexOf(header))));
      header.addListener(SWT.Resize, event -> rewrite());
    }
    table.addListener(SWT.SetData, event -> write((TableItem) event.item, event.index));
    table.addListener(SWT.Selection, event -> changed.run());
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.stateMask == SWT.MOD1 && event.keyCode == 'a') {
            table.selectAll();
            changed.run();
          }
        });
  }

  public Table widget() {
    return table;
  }

  /** What the table leaves out, or blank. */
  public String remark() {
    return rows.size() > MOST_SHOWN
        ? "Showing the first " + Words.number(MOST_SHOWN) + "; filter to see others. "
        : "";
  }

  /** Those that pass the filter, in the table's order, whether it shows them or not. */
  public List<R> rows() {
    return rows;
  }

  public List<R> selection() {
    return IntStream.of(table.getSelectionIndices())
        .sorted()
        .filter(index -> index < rows.size())
        .mapToObj(rows::get)
        .toList();
  }

  /** Rows that are already there keep their places, even if their texts have changed. */
  public void show(Rows<R> newRows, String filter) {
    if (newRows.size() != source.size()
        || !newRows.continues(source)
        || !query.withFilter(filter).equals(query)) {
      arrange(newRows, query.withFilter(filter));
    }
    rewrite();
  }

  /** Goes to the first suitable row after the selected ones, if there is one. */
  public void selectNext(Predicate<R> suitable) {
    select(IntStream.of(table.getSelectionIndices()).max().orElse(-1) + 1, suitable);
  }

  public void selectFirst(Predicate<R> suitable) {
    if (!table.isDisposed()) {
      select(0, suitable);
    }
  }

  private void select(int from, Predicate<R> suitable) {
    IntStream.range(from, Math.min(rows.size(), table.getItemCount()))
        .filter(index -> suitable.test(rows.get(index)))
        .findFirst()
        .ifPresent(table::setSelection);
    changed.run();
  }

  private void arrange(Rows<R> newRows, Query newQuery) {
    // Where rows move, the selection would fall on others than the user chose.
    restart |= !newRows.continues(source) || !newQuery.equals(query) || !query.equals(Query.ALL);
    source = newRows;
    query = newQuery;
    cells.showOrder(query);
    int number = ++wanted;
    Display display = table.getDisplay();
    Job job =
        Job.createSystem(
            "Arranging CatWalk's questions",
            monitor -> {
              Arrangement<R> arrangement = new Arrangement<>(columns, newQuery, Integer.MAX_VALUE);
              arrangement.setRows(newRows);
              while (arrangement.progress() < 1 && number == wanted) {
                arrangement.step();
              }
              List<R> arranged = arrangement.get(0, (int) arrangement.size());
              display.asyncExec(() -> fill(arranged, number));
            });
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
  }

  private void fill(List<R> arranged, int number) {
    if (table.isDisposed() || number != wanted) {
      return;
    }
    if (restart) {
      restart = false;
      table.removeAll();
    }
    rows = arranged;
    table.setItemCount(Math.min(rows.size(), MOST_SHOWN));
    if (table.getSelectionCount() == 0 && !rows.isEmpty()) {
      table.setSelection(0);
    }

    changed.run();
  }

  private void rewrite() {
    table.clearAll();
  }

  private void write(TableItem item, int index) {
    // GTK also asks about a row that is being removed, which has no index.
    if (index >= 0 && index < rows.size()) {
      GC gc = new GC(table);
      cells.write(gc, item, rows.get(index));
      gc.dispose();
    }
  }
}
