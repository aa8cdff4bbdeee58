package org.catwalk.ui.internal.launching;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Explore with CatWalk, from a context menu or the keyboard. */
@NonNullByDefault({})
public final class ExploreHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    Launcher.explore(Selections.of(event));
    return null;
  }
}
