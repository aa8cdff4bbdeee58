package org.catwalk.jdt.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.launching.JavaRuntime;

/** The folders and archives that hold a project's classes and their source. */
public final class Roots {
  private Roots() {}

  /** The output folder or the archive that the root's classes are in. */
  public static IPath binary(IPackageFragmentRoot root) throws JavaModelException {
    if (root.getKind() == IPackageFragmentRoot.K_BINARY) {
      return root.getPath();
    }
    IPath own = root.getRawClasspathEntry().getOutputLocation();
    return own != null ? own : root.getJavaProject().getOutputLocation();
  }

  /** The source folder itself, or what is attached to a library. */
  public static Optional<IPath> source(IPackageFragmentRoot root) throws JavaModelException {
    return Optional.ofNullable(
        root.getKind() == IPackageFragmentRoot.K_SOURCE
            ? root.getPath()
            : root.getSourceAttachmentPath());
  }

  /** All the source of a project and of those it needs, without the JRE's. */
  public static List<Path> sourcePath(IJavaProject project) throws JavaModelException {
    List<Path> path = new ArrayList<>();
    for (IJavaProject owner : withRequired(project)) {
      for (IPackageFragmentRoot root : owner.getPackageFragmentRoots()) {
        if (!isInJre(root)) {
          source(root).map(Roots::onDisk).filter(Files::exists).ifPresent(path::add);
        }
      }
    }
    return path;
  }

  public static boolean isInJre(IPackageFragmentRoot root) throws JavaModelException {
    return JavaRuntime.JRE_CONTAINER.equals(root.getRawClasspathEntry().getPath().segment(0));
  }

  /** The project, then every open one that it needs, directly or not. */
  static List<IJavaProject> withRequired(IJavaProject project) throws JavaModelException {
    List<IJavaProject> projects = new ArrayList<>(List.of(project));
    for (int i = 0; i < projects.size(); i++) {
      for (String name : projects.get(i).getRequiredProjectNames()) {
        IJavaProject required = project.getJavaModel().getJavaProject(name);
        if (required.exists() && !projects.contains(required)) {
          projects.add(required);
        }
      }
    }
    return projects;
  }

  /** JDT's paths are in the workspace where it has such a resource, and on disk otherwise. */
  private static Path onDisk(IPath path) {
    IResource resource = ResourcesPlugin.getWorkspace().getRoot().findMember(path);
    IPath location = resource == null ? null : resource.getLocation();
    return (location == null ? path : location).toPath();
  }
}
