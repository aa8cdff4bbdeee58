package org.catwalk.jdt.internal.markers;

import java.util.ArrayList;
import java.util.List;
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
   * gone, so any other result replaces just the markers that it found again.
   */
  public void show(Result result) {
    List<Finding> findings = result.report().findings();
    boolean checkedAll =
        result.report().status() == Status.COMPLETE
            && result.request().settings().get(Settings.MODALITY).includes(Modality.EXPLORATION);
    if (!checkedAll && findings.equals(shown) || !target.project().exists()) {
      return;
    }
    try {
      List<FindingMarker> wanted = new ArrayList<>();
      for (Finding finding : findings) {
        wanted.add(FindingMarker.of(target, finding));
      }
      ICoreRunnable replacement = monitor -> replace(wanted, checkedAll);
      ResourcesPlugin.getWorkspace().run(replacement, null, IWorkspace.AVOID_UPDATE, null);
      shown = findings;
    } catch (CoreException failure) {
      ILog.get().error("Could not mark the findings in " + target.className(), failure);
    }
  }

  private void replace(List<FindingMarker> wanted, boolean all) throws CoreException {
    IWorkspaceRoot workspace = ResourcesPlugin.getWorkspace().getRoot();
    for (IMarker old : workspace.findMarkers(FindingMarker.TYPE, true, IResource.DEPTH_INFINITE)) {
      if (FindingMarker.isFrom(target, old)
          && (all || wanted.stream().anyMatch(marker -> marker.hasCauseOf(old)))) {
        old.delete();
      }
    }
    for (FindingMarker marker : wanted) {
      marker.create();
    }
  }
}
