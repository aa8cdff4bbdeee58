package org.catwalk.jdt.internal.launching;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Request;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.configuration.TestPackage;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.workspace.Roots;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.eclipse.jdt.launching.IRuntimeClasspathEntry;
import org.eclipse.jdt.launching.JavaRuntime;

/** Shows a run to the debug framework, which would otherwise wait for a process to end. */
final class ExplorationLaunch extends Launch {
  private final Target target;
  private final Settings settings;
  private final Jvm jvm;
  private volatile Optional<Run> run = Optional.empty();

  ExplorationLaunch(ILaunchConfiguration configuration, Target target, Settings settings, Jvm jvm) {
    super(configuration, ILaunchManager.RUN_MODE, null);
    this.target = target;
    this.settings = settings;
    this.jvm = jvm;
  }

  /** Call this once the project is built. */
  Run start() throws CoreException {
    ILaunchConfiguration configuration = getLaunchConfiguration();
    Optional<String> testPackage = TestPackage.chosen(configuration);
    Request request =
        new Request(
            target.className(),
            searchPath(Location.BINARY, classPath(configuration)),
            searchPath(Location.SOURCE, Roots.sourcePath(target.project())),
            settings,
            jvm,
            Location.oracles(configuration, target.project()),
            testPackage.isEmpty() ? null : testPackage.get());
    Run started = Runs.session().begin(Configurations.saved(configuration), target);
    run = Optional.of(started);
    new ExplorationJob(started, request, this::fireTerminate).supersedeAndSchedule();
    fireChanged();
    return started;
  }

  @Override
  public boolean canTerminate() {
    return run.isPresent() && !isTerminated();
  }

  @Override
  public boolean isTerminated() {
    return run.filter(started -> started.state().isOver()).isPresent();
  }

  @Override
  public void terminate() {
    run.ifPresent(Run::cancel);
  }

  private List<Path> searchPath(Location first, List<Path> rest) throws CoreException {
    return Stream.concat(first.chosen(getLaunchConfiguration()).stream(), rest.stream())
        .distinct()
        .toList();
  }

  /** The worker loads modules as plain libraries, and brings its own JRE. */
  private static List<Path> classPath(ILaunchConfiguration configuration) throws CoreException {
    IRuntimeClasspathEntry[] entries =
        Stream.of(JavaRuntime.computeUnresolvedRuntimeClasspath(configuration))
            .filter(entry -> !JavaRuntime.isVMInstallReference(entry))
            .toArray(IRuntimeClasspathEntry[]::new);
    return Stream.of(JavaRuntime.resolveRuntimeClasspath(entries, configuration))
        .flatMap(entry -> Stream.ofNullable(entry.getLocation()))
        .map(Path::of)
        .filter(Files::exists)
        .toList();
  }
}
