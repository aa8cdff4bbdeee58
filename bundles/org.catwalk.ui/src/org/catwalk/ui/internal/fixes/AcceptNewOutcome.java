package org.catwalk.ui.internal.fixes;

import java.util.Optional;
import org.catwalk.jdt.oracles.MarkedMismatch;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunListener;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.ui.internal.launching.Launcher;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;

/** Puts a mismatch's new outcome into the oracle. */
public final class AcceptNewOutcome implements IMarkerResolutionGenerator2, IMarkerResolution2 {
  @Override
  @NonNullByDefault({})
  public boolean hasResolutions(IMarker marker) {
    return MarkedMismatch.of(marker).isPresent();
  }

  @Override
  @NonNullByDefault({})
  public IMarkerResolution[] getResolutions(IMarker marker) {
    return hasResolutions(marker) ? new IMarkerResolution[] {this} : new IMarkerResolution[0];
  }

  @Override
  public String getLabel() {
    return "Accept the new outcome";
  }

  @Override
  public String getDescription() {
    return "Tells the oracle that the operation is right as it is now, in this sequence and in the others that have changed with it.";
  }

  @Override
  public Image getImage() {
    return Icon.PASSED.image();
  }

  @Override
  @NonNullByDefault({})
  public void run(IMarker marker) {
    MarkedMismatch.of(marker).ifPresent(AcceptNewOutcome::accept);
  }

  /** A marker outlives the run that knows the new outcomes, so another may have to find them. */
  private static void accept(MarkedMismatch mismatch) {
    Optional<Run> before = Runs.session().latest();
    if (before.filter(mismatch::acceptIn).isPresent()) {
      return;
    }
    Runs.session()
        .addListener(
            new RunListener() {
              @Override
              public void runChanged(Run run) {
                if (!before.equals(Optional.of(run)) && run.state().isOver()) {
                  Runs.session().removeListener(this);
                  mismatch.acceptIn(run);
                }
              }
            });
    Launcher.validate(mismatch.target());
  }
}
