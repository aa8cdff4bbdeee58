package org.catwalk.ui.internal.tables;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Reads, filters and sorts a table's rows away from the UI thread, always for its newest wish. */
final class SliceJob<R> extends Job {
  private static final int MOST_ROWS_KEPT = 100_000;
  private static final long SEARCH_BEFORE_ANSWER = TimeUnit.MILLISECONDS.toNanos(20);
  private static final long BETWEEN_ANSWERS = TimeUnit.MILLISECONDS.toNanos(200);

  private final List<Column<R>> columns;
  private final Consumer<Slice<R>> answers;
  private volatile @Nullable Wish<R> newest;
  private Arrangement<R> arrangement;

  SliceJob(List<Column<R>> columns, Consumer<Slice<R>> answers) {
    super("Arranging CatWalk's results");
    this.columns = columns;
    this.answers = answers;
    arrangement = new Arrangement<>(columns, Query.ALL, MOST_ROWS_KEPT);
    setSystem(true);
    setPriority(INTERACTIVE);
  }

  void request(Wish<R> wish) {
    newest = wish;
    schedule();
  }

  /** Stops searching; the next request carries on from there. */
  void pause() {
    newest = null;
  }

  @Override
  @NonNullByDefault({})
  protected IStatus run(IProgressMonitor monitor) {
    Wish<R> answered = null;
    for (Wish<R> wish = newest; wish != null && !monitor.isCanceled(); wish = newest) {
      if (!wish.query().equals(arrangement.query())) {
        arrangement = new Arrangement<>(columns, wish.query(), MOST_ROWS_KEPT);
      }
      arrangement.setRows(wish.rows());
      long due = System.nanoTime() + (wish == answered ? BETWEEN_ANSWERS : SEARCH_BEFORE_ANSWER);
      while (arrangement.progress() < 1 && wish == newest && System.nanoTime() < due) {
        arrangement.step();
      }
      answer(wish);
      answered = wish;
      if (arrangement.progress() == 1) {
        break;
      }
    }
    return Status.OK_STATUS;
  }

  private void answer(Wish<R> wish) {
    long size = arrangement.size();
    long top = Math.max(0, Math.min(wish.top(), size - wish.count()));
    List<R> rows = arrangement.get(top, wish.count());
    answers.accept(
        new Slice<>(wish, top, rows, size, arrangement.matches(), arrangement.progress()));
  }
}
