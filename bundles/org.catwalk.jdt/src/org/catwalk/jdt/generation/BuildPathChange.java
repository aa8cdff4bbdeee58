package org.catwalk.jdt.generation;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/** Replaces a project's build path, and makes the source folders that the new one names. */
@NonNullByDefault({})
final class BuildPathChange extends Change {
  private final String name;
  private final IJavaProject project;
  private final List<IClasspathEntry> before;
  private final List<IClasspathEntry> after;

  /** What the change that this one undoes has made. */
  private final List<IFolder> made;

  BuildPathChange(
      String name,
      IJavaProject project,
      List<IClasspathEntry> before,
      List<IClasspathEntry> after,
      List<IFolder> made) {
    this.name = name;
    this.project = project;
    this.before = before;
    this.after = after;
    this.made = made;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public Object getModifiedElement() {
    return project;
  }

  @Override
  public void initializeValidationData(IProgressMonitor monitor) {
    // The entries that it expects are known from the start.
  }

  @Override
  public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
    return List.of(project.getRawClasspath()).equals(before)
        ? new RefactoringStatus()
        : RefactoringStatus.createFatalErrorStatus(
            "The build path of " + project.getElementName() + " has changed since.");
  }

  @Override
  public Change perform(IProgressMonitor monitor) throws CoreException {
    List<IFolder> making = new ArrayList<>();
    for (IClasspathEntry entry : after) {
      if (entry.getEntryKind() == IClasspathEntry.CPE_SOURCE
          && entry.getPath().segmentCount() > 1
          && !before.contains(entry)) {
        making.addAll(
            Folders.make(project.getProject().getFolder(entry.getPath().removeFirstSegments(1))));
      }
    }
    project.setRawClasspath(after.toArray(IClasspathEntry[]::new), monitor);
    for (IClasspathEntry gone : before) {
      IPath output = gone.getOutputLocation();
      // Only an undo takes an entry away. A Maven build may have more in its own output folder.
      if (output != null
          && output.lastSegment().startsWith(TestFolders.OUTPUT)
          && after.stream().noneMatch(entry -> output.equals(entry.getOutputLocation()))) {
        project.getProject().getFolder(output.removeFirstSegments(1)).delete(true, null);
      }
    }
    Folders.removeIfEmpty(made);
    return new BuildPathChange(name, project, after, before, making);
  }
}
