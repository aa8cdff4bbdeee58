package org.catwalk.jdt.internal.launching;

import java.util.Optional;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.generation.TestGeneration;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.check.SelfCheck;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.JavaCore;

/**
 * Checks the suite of a run under GENERATION, and offers it to the user. It is made before the run.
 */
final class Offer implements AutoCloseable {
  /** The user interface registers a handler for this code, which opens the wizard or the error. */
  private static final int SUITE_READY = 2;

  private final Target target;
  private final @Nullable SelfCheck check;

  Offer(Target target, Request request) {
    this.target = target;
    check =
        request.settings().get(Settings.MODALITY) == Modality.GENERATION
            ? new SelfCheck(request)
            : null;
  }

  void make(Result result, Monitor monitor) {
    SelfCheck ready = check;
    Suite suite = result.report().suite();
    if (ready == null || suite == null) {
      return;
    }
    // Levels up to 8 begin with "1.".
    int level =
        Integer.parseInt(
            target.project().getOption(JavaCore.COMPILER_SOURCE, true).replaceFirst("^1\\.", ""));
    try {
      Optional<CheckedSuite> checked = ready.check(suite, level, monitor);
      if (checked.isPresent()) {
        announce(IStatus.INFO, "", new TestGeneration(target, checked.get()));
      }
    } catch (CannotRunException | CoreException failure) {
      announce(IStatus.ERROR, String.valueOf(failure.getMessage()), target);
    }
  }

  private static void announce(int severity, String message, Object subject) {
    IStatus status = new Status(severity, "org.catwalk.jdt", SUITE_READY, message, null);
    IStatusHandler handler = DebugPlugin.getDefault().getStatusHandler(status);
    try {
      if (handler != null) {
        handler.handleStatus(status, subject);
      }
    } catch (CoreException failure) {
      ILog.get().log(failure.getStatus());
    }
  }

  @Override
  public void close() {
    SelfCheck open = check;
    if (open != null) {
      open.close();
    }
  }
}
