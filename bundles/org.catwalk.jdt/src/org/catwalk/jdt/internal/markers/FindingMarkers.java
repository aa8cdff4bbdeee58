package org.catwalk.jdt.internal.markers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;

/** The markers that runs of one class have left, in whichever files they are. */
public final class FindingMarkers {
  private final Target target;
  private List<Finding> shown = List.of();

  public FindingMarkers(Target target) {
    this.target = target;
  }

  /**
   * Marks the result's findings. Only a complete exploration can tell that an earlier finding is
   * gone, so any other result replaces just the markers that it found again. Only a validation can
   * tell that of a mismatch.
   */
  public void show(Result result) {
    List<Finding> findings = result.report().findings();
    Modality modality = result.request().settings().get(Settings.MODALITY);
    boolean checkedAll =
        result.report().status() == Status.COMPLETE && modality.includes(Modality.EXPLORATION);
    if (checkedAll || !findings.equals(shown)) {
      boolean validated = modality.includes(Modality.VALIDATION);
      mark(
          result,
          findings,
          findings,
          old -> checkedAll && (validated || !old.getType().equals(FindingMarker.ORACLE_TYPE)));
    }
  }

  /** Marks what an answer has made of the result's findings. */
  public void follow(List<Finding> before, Result result) {
    List<Finding> findings = result.report().findings();
    if (!findings.equals(before)) {
      mark(
          result,
          findings,
          Stream.concat(before.stream(), findings.stream()).toList(),
          old -> false);
    }
  }

  /** Tells whether a marker goes, whatever its cause. */
  private interface Outdated {
    boolean test(IMarker old) throws CoreException;
  }

  private List<FindingMarker> markers(List<Finding> findings, Result result) throws CoreException {
    List<FindingMarker> markers = new ArrayList<>();
    for (Finding finding : findings) {
      markers.add(FindingMarker.of(target, finding, result.review()));
    }
    return markers;
  }

  private void mark(
      Result result, List<Finding> findings, List<Finding> replaced, Outdated outdated) {
    if (!target.project().exists()) {
      return;
    }
    try {
      List<FindingMarker> wanted = markers(findings, result);
      List<FindingMarker> causes = replaced == findings ? wanted : markers(replaced, result);
      ICoreRunnable replacement =
          monitor ->
              replace(
                  wanted,
                  old ->
                      outdated.test(old)
                          || causes.stream().anyMatch(marker -> marker.hasCauseOf(old)));
      ResourcesPlugin.getWorkspace().run(replacement, null, IWorkspace.AVOID_UPDATE, null);
      shown = findings;
    } catch (CoreException failure) {
      ILog.get().error("Could not mark the findings in " + target.className(), failure);
    }
  }

  private void replace(List<FindingMarker> wanted, Outdated outdated) throws CoreException {
    IWorkspaceRoot workspace = ResourcesPlugin.getWorkspace().getRoot();
    for (IMarker old : workspace.findMarkers(FindingMarker.TYPE, true, IResource.DEPTH_INFINITE)) {
      if (FindingMarker.isFrom(target, old) && outdated.test(old)) {
        old.delete();
      }
    }
    for (FindingMarker marker : wanted) {
      marker.create();
    }
  }
}
