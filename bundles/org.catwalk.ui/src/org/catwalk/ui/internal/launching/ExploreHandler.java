package org.catwalk.ui.internal.launching;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Explore with CatWalk, from a context menu or the keyboard. */
@NonNullByDefault({})
public final class ExploreHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    Launcher.explore(
        Selections.in(HandlerUtil.getActiveMenuSelection(event))
            .or(() -> Selections.current(page)));
    return null;
  }
}
