package org.catwalk.ui.internal.view;

import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Brings the view forward when a run starts, and leaves the keyboard where it is. */
public final class ViewOpener implements IStatusHandler {
  @Override
  @NonNullByDefault({})
  public Object handleStatus(IStatus status, Object run) {
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> SafeRunner.run(ViewOpener::open));
    }
    return run;
  }

  private static void open() throws PartInitException {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    IWorkbenchPage page = window == null ? null : window.getActivePage();
    if (page != null) {
      page.showView(CatWalkView.ID, null, IWorkbenchPage.VIEW_VISIBLE);
    }
  }
}
