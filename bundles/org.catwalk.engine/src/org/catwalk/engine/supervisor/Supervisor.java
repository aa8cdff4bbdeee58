package org.catwalk.engine.supervisor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  /**
   * Starts a worker that the next run can take, if it asks for the same JVM, heap and size of run.
   */
  public synchronized void prepare(Jvm jvm, Settings settings) {
    try {
      spare = new Spare(tuned(jvm, settings), settings.get(Settings.HEAP), hire(jvm, settings));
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

  synchronized WorkerProcess hire(Jvm users, Settings settings) throws IOException {
    Jvm jvm = tuned(users, settings);
    long heap = settings.get(Settings.HEAP);
    Spare ready = spare;
    if (ready != null && ready.suits(jvm, heap)) {
      spare = null;
      return ready.process;
    }
    close();
    return WorkerProcess.start(jvm, heap);
  }

  /** A run of the default size is over before the optimising compiler has repaid its own work. */
  private static Jvm tuned(Jvm jvm, Settings settings) {
    return settings.isLongRun() ? jvm : quick(jvm);
  }

  static Jvm quick(Jvm jvm) {
    List<String> arguments = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
    arguments.addAll(jvm.arguments());
    return new Jvm(jvm.home(), arguments, jvm.environment());
  }
}
