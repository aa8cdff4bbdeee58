package org.catwalk.jdt.internal.launching;

import org.catwalk.engine.Jvm;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.oracles.Answers;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.source.Runner;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Owns the runner, so that no worker and no file of results outlives the bundle. */
public final class Activator implements BundleActivator {
  static final Runner RUNNER = new Runner();

  /** Asks JDT for a JVM, which may be slow. */
  public interface JvmSource {
    Jvm get() throws CoreException;
  }

  /** Starts a spare worker in the background, because the first one takes a while. */
  public static void prepareWorker(JvmSource jvm, Settings settings) {
    Job job =
        new Job("Starting a CatWalk worker") {
          @Override
          @NonNullByDefault({})
          protected IStatus run(IProgressMonitor monitor) {
            try {
              RUNNER.prepare(jvm.get(), settings);
              return Status.OK_STATUS;
            } catch (CoreException noJre) {
              // The launch that needs the JRE will say what is wrong with it.
              return Status.CANCEL_STATUS;
            }
          }

          @Override
          @NonNullByDefault({})
          public boolean belongsTo(Object family) {
            return family == Activator.class;
          }
        };
    job.setSystem(true);
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
  }

  @Override
  @NonNullByDefault({})
  public void start(BundleContext context) {}

  @Override
  @NonNullByDefault({})
  public void stop(BundleContext context) throws InterruptedException {
    Job.getJobManager().cancel(ExplorationJob.class);
    Job.getJobManager().join(ExplorationJob.class, null);
    Job.getJobManager().join(Activator.class, null);
    Answers.await();
    Runs.session().clear();
    RUNNER.close();
  }
}
