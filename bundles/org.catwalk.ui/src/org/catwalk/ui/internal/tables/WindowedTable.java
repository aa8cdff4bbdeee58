package org.catwalk.ui.internal.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/**
 * A table whose widget holds only the rows in sight. Even a virtual SWT table allocates for every
 * row on GTK, so this one does its own scrolling.
 */
public final class WindowedTable<R> {

  private final Runnable changed;
  private final Table table;
  private final Cells<R> cells;
  private final Scroller scroller;
  private final SliceJob<R> job;
  private Rows<R> rows = new Rows.Listed<>(List.of());
  private Query query = Query.ALL;
  private Viewport viewport = new Viewport(0, 1, 0, 0);
  private Optional<Slice<R>> shown = Optional.empty();
  private Optional<R> selection = Optional.empty();

  /**
   * Fills the parent.
   *
   * @param changed called when the selection or the remark may have changed
   */
  public WindowedTable(
      Composite parent,
      List<Column<R>> columns,
      Function<R, Optional<Image>> icon,
      Runnable changed) {

    this.changed = changed;
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    Composite frame = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(frame);
    table = new Table(frame, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.H_SCROLL);
    table.setHeaderVisible(true);
    cells = new Cells<>(table, columns, icon);
    for (TableColumn header : table.getColumns()) {
      header.addListener(SWT.Selection, event -> sortBy(header));
    }
    scroller = new Scroller(parent, top -> move(viewport.scrolledTo(top)));
    Display display = table.getDisplay();
    job = new SliceJob<>(columns, slice -> display.asyncExec(() -> fill(slice)));
    table.addListener(SWT.Dispose, event -> job.pause());
    table.addListener(SWT.Resize, event -> fit(viewport.size()));
    table.addListener(SWT.Selection, event -> selectClicked());
    table.addListener(SWT.MouseVerticalWheel, this::wheel);
    table.addListener(SWT.KeyDown, this::key);
  }

  public Table widget() {
    return table;
  }

  /** The selected row, which stays so while it is scrolled out of sight. */
  public Optional<R> selection() {
    return selection;
  }

  /** What the table leaves out, or blank. */
  public String remark() {
    return shown.map(Slice::remark).orElse("");
  }

  public void show(Rows<R> newRows, String filter) {
    rows = newRows;
    ask(query.withFilter(filter));
  }

  /** Stops any search until the next call of {@link #show}. */
  public void pause() {
    job.pause();
  }

  private void sortBy(TableColumn header) {
    ask(query.afterClickOn(table.indexOf(header)));
    cells.showOrder(query);
  }

  private void ask(Query next) {
    if (!next.equals(query)) {
      query = next;
      viewport = viewport.selecting(0);
    }
    job.request(new Wish<>(rows, query, viewport.top(), viewport.height()));
  }

  private void move(Viewport next) {
    if (!next.equals(viewport)) {
      viewport = next;
      scroller.show(viewport);
      ask(query);
    }
  }

  private void fit(long size) {
    int room = table.getClientArea().height - table.getHeaderHeight();
    move(viewport.resized(size, room / Math.max(1, table.getItemHeight())));
  }

  private void selectClicked() {
    int index = table.getSelectionIndex();
    if (index >= 0 && shown.isPresent()) {
      viewport = viewport.selecting(shown.get().top() + index);
      select(shown.get());
    }
  }

  private void wheel(Event event) {
    event.doit = false;
    int lines = event.detail == SWT.SCROLL_PAGE ? event.count * viewport.height() : event.count;
    move(viewport.scrolledTo(viewport.top() - lines));
  }

  private void key(Event event) {
    Optional<Viewport> next = viewport.afterKey(event.keyCode);
    event.doit &= next.isEmpty();
    next.ifPresent(this::move);
  }

  private void fill(Slice<R> slice) {
    if (table.isDisposed() || !slice.wish().query().equals(query)) {
      return;
    }
    cells.show(slice.rows());
    shown = Optional.of(slice);
    // The height of a row is known only once there is one.
    fit(slice.size());
    scroller.show(viewport);
    select(slice);
  }

  private void select(Slice<R> slice) {
    long index = viewport.selected() - slice.top();
    if (index >= 0 && index < slice.rows().size()) {
      table.setSelection((int) index);
      selection = Optional.of(slice.rows().get((int) index));
    } else {
      table.deselectAll();
      selection = selection.filter(row -> slice.size() > 0);
    }
    changed.run();
  }
}
