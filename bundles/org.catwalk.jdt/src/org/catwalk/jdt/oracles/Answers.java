package org.catwalk.jdt.oracles;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.internal.markers.FindingMarkers;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Takes steps in a review away from the UI thread, in the order in which they were asked for. */
public final class Answers {
  private static final Queue<Pending> PENDING = new ConcurrentLinkedQueue<>();
  private static final Job SAVING = new Saving();

  /** Answers, undoes or redoes. */
  public interface Step {
    void take(Review review) throws CannotRunException;
  }

  private record Pending(Target target, Result result, Step step) {}

  private Answers() {}

  /** A step that cannot be saved is not taken, and the user is told why. */
  public static void save(Target target, Result result, Step step) {
    PENDING.add(new Pending(target, result, step));
    SAVING.schedule();
  }

  /** Returns once every answer given so far is in its file. */
  public static void await() throws InterruptedException {
    Job.getJobManager().join(Answers.class, null);
  }

  private static final class Saving extends Job {
    Saving() {
      super("Saving answers in the oracle");
      setPriority(INTERACTIVE);
    }

    @Override
    @NonNullByDefault({})
    public boolean belongsTo(Object family) {
      return family == Answers.class;
    }

    @Override
    @NonNullByDefault({})
    protected IStatus run(IProgressMonitor monitor) {
      IStatus status = Status.OK_STATUS;
      while (!PENDING.isEmpty()) {
        try {
          take(PENDING.remove());
        } catch (CannotRunException cannot) {
          status = Status.error("The answer was not saved. " + cannot.getMessage());
        } catch (CoreException failure) {
          status = failure.getStatus();
        }
      }
      return status;
    }

    private static void take(Pending pending) throws CannotRunException, CoreException {
      Review review = pending.result.review();
      List<Finding> before = pending.result.report().findings();
      pending.step.take(review);
      Runs.session().announceLatest();
      new FindingMarkers(pending.target).follow(before, pending.result);
      for (IFile file :
          ResourcesPlugin.getWorkspace()
              .getRoot()
              .findFilesForLocationURI(review.file().path().toUri())) {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
      }
    }
  }
}
