package org.catwalk.engine.supervisor;

import java.util.List;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Sequences;
import org.eclipse.jdt.annotation.Nullable;

/** The sequences of whichever worker has got furthest in a run. */
final class LatestSequences implements Sequences {
  private @Nullable StoredSequences shown;

  synchronized void show(StoredSequences store) {
    if (store != shown) {
      close();
      shown = store;
    }
  }

  synchronized void closeUnlessShown(StoredSequences store) {
    if (store != shown) {
      store.close();
    }
  }

  @Override
  public List<Row> rows(int cycle, long first, int count) {
    StoredSequences store;
    synchronized (this) {
      store = shown;
    }
    return store == null ? List.of() : store.rows(cycle, first, count);
  }

  @Override
  public synchronized void close() {
    StoredSequences store = shown;
    if (store != null) {
      store.close();
    }
  }
}
