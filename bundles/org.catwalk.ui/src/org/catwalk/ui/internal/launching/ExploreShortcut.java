package org.catwalk.ui.internal.launching;

import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.ui.IEditorPart;

/** Explore with CatWalk, from Run As. */
@NonNullByDefault({})
public final class ExploreShortcut implements ILaunchShortcut {
  @Override
  public void launch(ISelection selection, String mode) {
    Launcher.explore(Selections.in(selection));
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    Launcher.explore(Selections.in(editor));
  }
}
