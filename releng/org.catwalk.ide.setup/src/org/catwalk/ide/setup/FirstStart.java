package org.catwalk.ide.setup;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Imports the examples that {@code releng/ide} put in the workspace folder, and shows the view. */
public final class FirstStart implements IStartup {
  @Override
  public void earlyStartup() {
    IProject examples = ResourcesPlugin.getWorkspace().getRoot().getProject("CatWalk Examples");
    if (!examples.exists()) {
      SafeRunner.run(
          () -> {
            examples.create(null);
            examples.open(null);
            PlatformUI.getWorkbench()
                .getDisplay()
                .asyncExec(() -> SafeRunner.run(() -> show(examples)));
          });
    }
  }

  private static void show(IProject examples) throws PartInitException {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    window.getShell().setBounds(window.getShell().getMonitor().getClientArea());
    IFile first = examples.getFile("src/bank/Account.java");
    IViewPart view = window.getActivePage().showView("org.catwalk.ui.view");
    // The editors weigh 7500, so this gives the results about half of the height.
    view.getSite().getService(MPart.class).getCurSharedRef().getParent().setContainerData("6500");
    IDE.openEditor(window.getActivePage(), first);
    BasicNewResourceWizard.selectAndReveal(first, window);
  }
}
