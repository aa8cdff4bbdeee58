package org.catwalk.jdt.runs;

import org.catwalk.engine.results.Result;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.annotation.Nullable;

/** One exploration of one class. Any thread may use it. */
public final class Run {
  private final ILaunchConfiguration configuration;
  private final Target target;
  private final RunListener listener;
  private volatile RunState state = new RunState.Starting();
  private volatile boolean cancelled;
  private @Nullable Result held;
  private boolean dropped;

  Run(ILaunchConfiguration configuration, Target target, RunListener listener) {
    this.configuration = configuration;
    this.target = target;
    this.listener = listener;
  }

  public ILaunchConfiguration configuration() {
    return configuration;
  }

  public Target target() {
    return target;
  }

  public RunState state() {
    return state;
  }

  /** Asks the run to end with the results so far. */
  public void cancel() {
    cancelled = true;
    listener.runChanged(this);
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** For the job that does the work. The run takes over closing the state's result. */
  public void advance(RunState next) {
    synchronized (this) {
      state = next;
      if (next instanceof RunState.Reporting reporting) {
        held = reporting.result();
      }
      closeIfUnused();
    }
    listener.runChanged(this);
  }

  synchronized void drop() {
    dropped = true;
    closeIfUnused();
  }

  private void closeIfUnused() {
    Result result = held;
    if (result != null && dropped && state.isOver()) {
      result.close();
      held = null;
    }
  }
}
