package org.catwalk.jdt.generation;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;

/** Makes folders, and takes them back. */
final class Folders {
  private Folders() {}

  /** Returns those that were missing, the innermost first. */
  static List<IFolder> make(IContainer container) throws CoreException {
    List<IFolder> made = new ArrayList<>();
    if (container instanceof IFolder folder && !folder.exists()) {
      made.add(folder);
      made.addAll(make(folder.getParent()));
      folder.create(true, true, null);
    }
    return made;
  }

  /** It looks on the disk, which may hold what the workspace has yet to see. */
  static void removeIfEmpty(List<IFolder> folders) throws CoreException {
    for (IFolder folder : folders) {
      folder.refreshLocal(IFolder.DEPTH_ONE, null);
      if (folder.exists() && folder.members().length == 0) {
        folder.delete(false, null);
      }
    }
  }
}
