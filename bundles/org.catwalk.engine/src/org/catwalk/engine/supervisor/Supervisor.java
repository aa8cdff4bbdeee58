package org.catwalk.engine.supervisor;

import java.io.IOException;
import java.util.Objects;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.launch.WorkerProcess;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/** Runs requests in worker JVMs, and keeps a spare worker ready when asked to. Thread-safe. */
public final class Supervisor implements AutoCloseable {
  private @Nullable Spare spare;

  private record Spare(Jvm jvm, long heap, WorkerProcess process) {
    boolean suits(Jvm wanted, long wantedHeap) {
      return heap == wantedHeap
          && jvm.home().equals(wanted.home())
          && jvm.arguments().equals(wanted.arguments())
          && Objects.equals(jvm.environment(), wanted.environment())
          && process.isAlive();
    }
  }

  /** Starts a worker that the next run can take, if it asks for the same JVM and heap. */
  public synchronized void prepare(Jvm jvm, Settings settings) {
    try {
      long heap = settings.get(Settings.HEAP);
      spare = new Spare(jvm, heap, hire(jvm, heap));
    } catch (IOException e) {
      // The run that needs the worker will try again, and report why it cannot start.
      spare = null;
    }
  }

  /** Returns when the run has ended. The caller must close the result. */
  public Result run(Request request, Documentation documentation, Monitor monitor)
      throws CannotRunException {
    return new Run(this, request, documentation, monitor).complete();
  }

  @Override
  public synchronized void close() {
    Spare unused = spare;
    spare = null;
    if (unused != null) {
      unused.process.close();
    }
  }

  synchronized WorkerProcess hire(Jvm jvm, long heap) throws IOException {
    Spare ready = spare;
    if (ready != null && ready.suits(jvm, heap)) {
      spare = null;
      return ready.process;
    }
    close();
    return WorkerProcess.start(jvm, heap);
  }
}
