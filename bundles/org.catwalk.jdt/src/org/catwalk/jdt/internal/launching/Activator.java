package org.catwalk.jdt.internal.launching;

import org.catwalk.jdt.runs.Runs;
import org.catwalk.source.Runner;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Owns the runner, so that no worker and no file of results outlives the bundle. */
public final class Activator implements BundleActivator {
  static final Runner RUNNER = new Runner();

  @Override
  @NonNullByDefault({})
  public void start(BundleContext context) {}

  @Override
  @NonNullByDefault({})
  public void stop(BundleContext context) throws InterruptedException {
    Job.getJobManager().cancel(ExplorationJob.class);
    Job.getJobManager().join(ExplorationJob.class, null);
    Runs.session().clear();
    RUNNER.close();
  }
}
