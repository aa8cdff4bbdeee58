package org.catwalk.jdt.internal.launching;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.launching.AbstractJavaLaunchConfigurationDelegate;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.IVMInstall2;

/** Launches an exploration. Saving, building and the prompt on compile errors are inherited. */
@NonNullByDefault({})
public final class ExplorationDelegate extends AbstractJavaLaunchConfigurationDelegate {
  /** The user interface registers a handler for this, which loads it and shows the view. */
  private static final IStatus STARTED = new Status(IStatus.INFO, "org.catwalk.jdt", 1, "", null);

  /** This is the first step of a launch, so the worker starts up while the project builds. */
  @Override
  public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) throws CoreException {
    Target target =
        new Target(verifyJavaProject(configuration), Configurations.className(configuration));
    if (target.className().isEmpty()) {
      throw new CoreException(Status.error("The launch configuration names no class to explore."));
    }
    try {
      Settings settings = Configurations.settings(configuration);
      Jvm jvm = jvm(configuration);
      Activator.prepareWorker(() -> jvm, settings);
      return new ExplorationLaunch(configuration, target, settings, jvm);
    } catch (InvalidSettingException invalid) {
      throw new CoreException(Status.error(invalid.getMessage()));
    }
  }

  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    if (monitor.isCanceled()) {
      return;
    }
    Run run = ((ExplorationLaunch) launch).start();
    IStatusHandler view = DebugPlugin.getDefault().getStatusHandler(STARTED);
    if (view != null) {
      view.handleStatus(STARTED, run);
    }
  }

  /** The JRE, VM arguments and environment of the configuration's worker. */
  public Jvm jvm(ILaunchConfiguration configuration) throws CoreException {
    List<String> arguments = new ArrayList<>();
    Path home = Jvm.current().home();
    IVMInstall install = verifyVMInstall(configuration);
    if (canRunWorker(install)) {
      home = install.getInstallLocation().toPath();
      Stream.ofNullable(install.getVMArguments()).flatMap(Stream::of).forEach(arguments::add);
      if (supportsPreviewFeatures(configuration)) {
        arguments.add("--enable-preview");
      }
    }
    arguments.addAll(List.of(DebugPlugin.parseArguments(getVMArguments(configuration))));
    return new Jvm(home, List.copyOf(arguments), environment(configuration));
  }

  private static boolean canRunWorker(IVMInstall install) {
    String version = install instanceof IVMInstall2 known ? known.getJavaVersion() : null;
    // Versions up to 8 begin with "1.".
    return version != null && Integer.parseInt(version.split("\\D")[0]) >= 17;
  }

  private Map<String, String> environment(ILaunchConfiguration configuration) throws CoreException {
    String[] assignments = getEnvironment(configuration);
    if (assignments == null) {
      return null;
    }
    Map<String, String> environment = new HashMap<>();
    for (String assignment : assignments) {
      // Windows has variables whose names begin with the sign.
      int sign = assignment.indexOf('=', 1);
      environment.put(assignment.substring(0, sign), assignment.substring(sign + 1));
    }
    return environment;
  }
}
