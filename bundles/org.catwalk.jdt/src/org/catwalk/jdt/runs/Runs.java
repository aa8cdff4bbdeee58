package org.catwalk.jdt.runs;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.ILaunchConfiguration;

/** Keeps the latest run, and frees the results of the one before. */
public final class Runs {
  private static final Runs SESSION = new Runs();

  private final ListenerList<RunListener> listeners = new ListenerList<>();
  private final AtomicReference<Optional<Run>> latest = new AtomicReference<>(Optional.empty());

  private Runs() {}

  public static Runs session() {
    return SESSION;
  }

  public Optional<Run> latest() {
    return latest.get();
  }

  public void addListener(RunListener listener) {
    listeners.add(listener);
  }

  public void removeListener(RunListener listener) {
    listeners.remove(listener);
  }

  /**
   * Makes a new run the latest. One that is still going carries on, for the sake of its markers.
   */
  public Run begin(ILaunchConfiguration configuration, Target target) {
    Run run = new Run(configuration, target, this::announce);
    latest.getAndSet(Optional.of(run)).ifPresent(Run::drop);
    announce(run);
    return run;
  }

  /** Forgets the latest run. */
  public void clear() {
    Optional<Run> forgotten = latest.getAndSet(Optional.empty());
    forgotten.ifPresent(Run::drop);
    forgotten.ifPresent(this::announce);
  }

  /**
   * For a change that leaves the latest run's state as it is: an answer to one of its questions.
   */
  public void announceLatest() {
    latest().ifPresent(this::announce);
  }

  private void announce(Run run) {
    for (RunListener listener : listeners) {
      SafeRunner.run(() -> listener.runChanged(run));
    }
  }
}
