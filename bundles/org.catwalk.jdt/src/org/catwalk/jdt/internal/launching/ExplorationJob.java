package org.catwalk.jdt.internal.launching;

import java.time.Duration;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.internal.markers.FindingMarkers;
import org.catwalk.jdt.oracles.Answers;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Runs one request, passing its results to the run and its findings to the markers. */
final class ExplorationJob extends Job {
  private final Run run;
  private final Request request;
  private final FindingMarkers markers;
  private long startNanos;

  ExplorationJob(Run run, Request request, Runnable whenOver) {
    super("Exploring " + run.target().simpleName() + " with CatWalk");
    this.run = run;
    this.request = request;
    this.markers = new FindingMarkers(run.target());
    setPriority(SHORT);
    setRule(new OneRunOf(run.target()));
    addJobChangeListener(
        IJobChangeListener.onDone(
            event -> {
              if (!run.state().isOver()) {
                run.advance(new RunState.Failed(whyUnfinished(event.getResult())));
              }
              whenOver.run();
            }));
  }

  /** Earlier runs of the class would only make markers for this one to replace. */
  void supersedeAndSchedule() {
    for (Job earlier : getJobManager().find(ExplorationJob.class)) {
      if (earlier.getRule().isConflicting(getRule())) {
        earlier.cancel();
      }
    }
    schedule();
  }

  @Override
  @NonNullByDefault({})
  public boolean belongsTo(Object family) {
    return family == ExplorationJob.class;
  }

  @Override
  @NonNullByDefault({})
  protected IStatus run(IProgressMonitor progress) {
    progress.beginTask("", IProgressMonitor.UNKNOWN);
    startNanos = System.nanoTime();
    try (Offer offer = new Offer(run.target(), request)) {
      Answers.await();
      Result result = Activator.RUNNER.run(request, follow(progress));
      RunState last = reporting(result);
      markers.show(result);
      try {
        offer.make(result, follow(progress));
      } finally {
        run.advance(last);
      }
    } catch (CannotRunException cannot) {
      run.advance(new RunState.Failed(cannot.getMessage()));
    } catch (InterruptedException interrupted) {
      return Status.CANCEL_STATUS;
    }
    Activator.RUNNER.prepare(request.jvm(), request.settings());
    return progress.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  private Monitor follow(IProgressMonitor progress) {
    return new Monitor() {
      @Override
      public void progress(Result soFar) {
        // The run is over only once its markers are final.
        if (soFar.report().status() == org.catwalk.engine.results.Status.RUNNING) {
          run.advance(reporting(soFar));
          progress.subTask("%,d sequences".formatted(soFar.report().summary().executed()));
          markers.show(soFar);
        }
      }

      @Override
      public boolean isCancelled() {
        return progress.isCanceled() || run.isCancelled();
      }
    };
  }

  private RunState reporting(Result result) {
    return new RunState.Reporting(result, Duration.ofNanos(System.nanoTime() - startNanos));
  }

  private static String whyUnfinished(IStatus status) {
    return status.matches(IStatus.CANCEL)
        ? "The run was cancelled before it began."
        : "CatWalk failed with an internal error; the Error Log has the details.";
  }

  /** Keeps two runs of one class from writing its markers at once. */
  @NonNullByDefault({})
  private record OneRunOf(Target target) implements ISchedulingRule {
    @Override
    public boolean contains(ISchedulingRule rule) {
      return isConflicting(rule);
    }

    @Override
    public boolean isConflicting(ISchedulingRule rule) {
      return rule instanceof OneRunOf other && target.isSameAs(other.target);
    }
  }
}
