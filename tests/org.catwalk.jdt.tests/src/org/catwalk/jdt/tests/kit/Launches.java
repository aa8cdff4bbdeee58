package org.catwalk.jdt.tests.kit;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import org.catwalk.engine.results.Result;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;

/** Launches configurations as Eclipse does, and waits for their runs. */
public final class Launches {
  private static final Duration PATIENCE = Duration.ofSeconds(45);

  private Launches() {}

  /** A saved configuration with these settings, each written {@code key=value}. */
  public static ILaunchConfiguration configure(Target target, String... settings)
      throws CoreException {
    ILaunchConfigurationWorkingCopy copy = Configurations.create(target).getWorkingCopy();
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      copy.setAttribute("org.catwalk.setting." + parts[0], parts[1]);
    }
    return copy.doSave();
  }

  public static ILaunch start(ILaunchConfiguration configuration) throws CoreException {
    return configuration.launch(ILaunchManager.RUN_MODE, new NullProgressMonitor(), true);
  }

  public static Run latest() {
    return Runs.session().latest().orElseThrow();
  }

  public static RunState finish(ILaunchConfiguration configuration) throws Exception {
    await("the launch to end", start(configuration)::isTerminated);
    return latest().state();
  }

  public static Result explore(ILaunchConfiguration configuration) throws Exception {
    return result(finish(configuration));
  }

  public static Result explore(Target target, String... settings) throws Exception {
    return explore(configure(target, settings));
  }

  public static Result result(RunState state) {
    return assertInstanceOf(RunState.Reporting.class, state, state::toString).result();
  }

  /** The outcome of each sequence of a cycle. */
  public static List<String> outcomes(Result result, int cycle) {
    int count = result.report().cycles().get(cycle).intValue();
    return result.sequences().rows(cycle, 0, count).stream()
        .map(row -> row.outcome().text())
        .toList();
  }

  public static void await(String what, Callable<Boolean> condition) throws Exception {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertTrue(Instant.now().isBefore(limit), "Gave up waiting for " + what);
      Thread.sleep(2);
    }
  }
}
