package org.catwalk.jdt.generation;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jface.text.Document;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.text.edits.ReplaceEdit;

/**
 * Creates or deletes a source file. As the change of a document, it shows its text in a preview.
 */
@NonNullByDefault({})
final class UnitChange extends DocumentChange {
  private final ICompilationUnit unit;
  private final String text;
  private final boolean creates;

  /** What the creation that this change undoes has made. */
  private final List<IFolder> made;

  private UnitChange(ICompilationUnit unit, String text, boolean creates, List<IFolder> made) {
    super(
        (creates ? "Create " : "Delete ") + unit.getPath().makeRelative(),
        new Document(creates ? "" : text));
    this.unit = unit;
    this.text = text;
    this.creates = creates;
    this.made = made;
    setEdit(new ReplaceEdit(0, creates ? 0 : text.length(), creates ? text : ""));
    setTextType("java");
  }

  static Change creating(ICompilationUnit unit, String text) {
    return new UnitChange(unit, text, true, List.of());
  }

  /** Only while it still holds this text. */
  static Change deleting(ICompilationUnit unit, String text) {
    return new UnitChange(unit, text, false, List.of());
  }

  @Override
  public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
    IFile file = (IFile) unit.getResource();
    boolean asExpected =
        creates
            ? !file.exists()
            : file.exists()
                && file.isSynchronized(IFile.DEPTH_ZERO)
                && ProjectStyle.currentText(unit).equals(text);
    return asExpected
        ? new RefactoringStatus()
        : RefactoringStatus.createFatalErrorStatus(unit.getElementName() + " has changed since.");
  }

  @Override
  public Change perform(IProgressMonitor monitor) throws CoreException {
    if (creates) {
      List<IFolder> making = Folders.make(unit.getResource().getParent());
      // Unlike a package, a working copy can create its file before the folder is on the build
      // path.
      ICompilationUnit copy = unit.getWorkingCopy(null);
      try {
        copy.getBuffer().setContents(text);
        copy.commitWorkingCopy(true, monitor);
      } finally {
        copy.discardWorkingCopy();
      }
      return new UnitChange(unit, text, false, making);
    }
    ((IFile) unit.getResource()).delete(false, true, monitor);
    Folders.removeIfEmpty(made);
    return creating(unit, text);
  }
}
