package org.catwalk.ui.internal.launching;

import java.util.List;
import java.util.Optional;
import org.catwalk.engine.settings.Modality;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** Launches a class without asking anything. */
public final class Launcher {
  private Launcher() {}

  public static void explore(Optional<Target> target) {
    launch(target, false);
  }

  /** Explores it as its configuration says, and then offers a suite. */
  public static void generate(Optional<Target> target) {
    launch(target, true);
  }

  private static void launch(Optional<Target> target, boolean generating) {
    if (target.isEmpty()) {
      MessageDialog.openInformation(
          PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
          generating ? "Generate JUnit Tests" : "Explore with CatWalk",
          "Select a class on a Java project's build path, or open one in the editor.");
      return;
    }
    try {
      ILaunchConfiguration configuration = configurationFor(target.get());
      DebugUITools.launch(
          generating ? Configurations.generating(configuration) : configuration,
          ILaunchManager.RUN_MODE);
    } catch (CoreException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
  }

  /** Launches the run's configuration as it is now, or another if that one has been deleted. */
  public static void rerun(Run run) {
    if (run.configuration().exists()) {
      DebugUITools.launch(run.configuration(), ILaunchManager.RUN_MODE);
    } else {
      explore(Optional.of(run.target()));
    }
  }

  /** Launches the class's configuration, after raising its modality to VALIDATION for good. */
  public static void validate(Target target) {
    try {
      DebugUITools.launch(
          Configurations.including(configurationFor(target), Modality.VALIDATION),
          ILaunchManager.RUN_MODE);
    } catch (CoreException failure) {
      StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW);
    }
  }

  /** Of several that match, the one that ran last wins, and otherwise the first by name. */
  private static ILaunchConfiguration configurationFor(Target target) throws CoreException {
    List<ILaunchConfiguration> matching = Configurations.matching(target);
    if (matching.isEmpty()) {
      return Configurations.create(target);
    }
    return Runs.session()
        .latest()
        .map(Run::configuration)
        .filter(matching::contains)
        .orElse(matching.get(0));
  }
}
