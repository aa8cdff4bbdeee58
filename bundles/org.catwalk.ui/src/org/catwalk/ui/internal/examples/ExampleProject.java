package org.catwalk.ui.internal.examples;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.net.URL;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Copies the project in this bundle's {@code examples/} folder into the workspace. */
final class ExampleProject extends WorkspaceModifyOperation {
  private static final String FOLDER = "examples";

  private final IProject project;
  private final @Nullable URI location;

  /** A null location is the default one. */
  ExampleProject(IProject project, @Nullable URI location) {
    this.project = project;
    this.location = location;
  }

  @Override
  @NonNullByDefault({})
  protected void execute(IProgressMonitor monitor) throws CoreException, InvocationTargetException {
    IProjectDescription description =
        project.getWorkspace().newProjectDescription(project.getName());
    description.setLocationURI(location);
    project.create(description, null);
    project.open(null);
    Bundle bundle = FrameworkUtil.getBundle(ExampleProject.class);
    List<URL> entries = Collections.list(bundle.findEntries(FOLDER, "*", true));
    // This puts each folder before what is in it.
    entries.sort(Comparator.comparing(URL::getPath));
    for (URL entry : entries) {
      IPath path = IPath.forPosix(entry.getPath()).removeFirstSegments(1);
      if (project.exists(path)) {
        continue;
      }
      if (path.hasTrailingSeparator()) {
        project.getFolder(path).create(true, true, null);
      } else {
        copy(entry, project.getFile(path));
      }
    }
    description = project.getDescription();
    description.setNatureIds(new String[] {JavaCore.NATURE_ID});
    project.setDescription(description, null);
  }

  private static void copy(URL entry, IFile file) throws CoreException, InvocationTargetException {
    try (InputStream content = entry.openStream()) {
      file.write(content.readAllBytes(), true, false, false, null);
    } catch (IOException unreadable) {
      throw new InvocationTargetException(unreadable);
    }
  }
}
