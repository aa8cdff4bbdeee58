package org.catwalk.ui.internal.generation;

import org.catwalk.jdt.generation.TestGeneration;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Opens the wizard once a run's suite has been checked, or says why it could not be. */
public final class WizardOpener implements IStatusHandler {
  @Override
  @NonNullByDefault({})
  public Object handleStatus(IStatus status, Object subject) {
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench()
          .getDisplay()
          .asyncExec(
              () -> {
                Shell shell = PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
                if (subject instanceof TestGeneration generation) {
                  new GenerationWizard(generation).open(shell);
                } else {
                  MessageDialog.openError(shell, GenerationWizard.TITLE, status.getMessage());
                }
              });
    }
    return subject;
  }
}
