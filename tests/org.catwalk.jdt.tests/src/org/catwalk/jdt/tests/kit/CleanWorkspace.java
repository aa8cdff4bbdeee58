package org.catwalk.jdt.tests.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.catwalk.jdt.runs.Runs;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Leaves the workspace empty after each test, and fails one that puts anything in the error log.
 */
public class CleanWorkspace implements BeforeEachCallback, AfterEachCallback {
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final ILogListener listener =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
          logged.add(status.toString());
        }
      };

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    // With no automatic build, only a launch that builds by itself finds the classes.
    IWorkspaceDescription description = ResourcesPlugin.getWorkspace().getDescription();
    description.setAutoBuilding(false);
    ResourcesPlugin.getWorkspace().setDescription(description);
    logged.clear();
    Platform.addLogListener(listener);
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    Platform.removeLogListener(listener);
    ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
    for (ILaunch launch : launches.getLaunches()) {
      launch.terminate();
      Launches.await("a launch to end", () -> !launch.canTerminate());
      launches.removeLaunch(launch);
    }
    Runs.session().clear();
    for (ILaunchConfiguration configuration : launches.getLaunchConfigurations()) {
      configuration.delete();
    }
    ResourcesPlugin.getWorkspace().getRoot().delete(true, true, null);
    assertEquals(List.of(), logged, "The error log");
  }
}
