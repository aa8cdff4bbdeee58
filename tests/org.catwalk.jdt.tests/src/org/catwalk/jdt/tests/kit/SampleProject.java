package org.catwalk.jdt.tests.kit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;

/** A real Java project, laid out as Maven does. */
public record SampleProject(IJavaProject java) {
  public static final String SOURCES = "src/main/java";

  public static SampleProject create(String name) throws CoreException {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
    project.create(null);
    project.open(null);
    project.setDefaultCharset("UTF-8", null);
    IProjectDescription description = project.getDescription();
    description.setNatureIds(new String[] {JavaCore.NATURE_ID});
    project.setDescription(description, null);
    IJavaProject java = JavaCore.create(project);
    Map<String, String> options = new HashMap<>();
    JavaCore.setComplianceOptions("17", options);
    java.setOptions(options);
    java.setRawClasspath(
        new IClasspathEntry[] {JavaRuntime.getDefaultJREContainerEntry()},
        project.getFullPath().append("target/classes"),
        null);
    SampleProject sample = new SampleProject(java);
    makeFolder(project.getFolder(SOURCES));
    sample.add(JavaCore.newSourceEntry(sample.path(SOURCES)));
    return sample;
  }

  public IPath path(String relative) {
    return java.getPath().append(relative);
  }

  public Path onDisk(String relative) {
    return java.getProject().getFolder(relative).getLocation().toPath();
  }

  public void add(IClasspathEntry entry) throws CoreException {
    java.setRawClasspath(
        Stream.concat(Stream.of(java.getRawClasspath()), Stream.of(entry))
            .toArray(IClasspathEntry[]::new),
        null);
  }

  public IFile write(String relative, String text) throws CoreException {
    IFile file = java.getProject().getFile(relative);
    makeFolder(file.getParent());
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    return file;
  }

  private static void makeFolder(IContainer container) throws CoreException {
    if (container instanceof IFolder folder && !folder.exists()) {
      makeFolder(folder.getParent());
      folder.create(true, true, null);
    }
  }

  /** Writes the class {@code p.NAME}. Its package declaration shares the first line. */
  public Target define(String name, String source) throws CoreException {
    write(SOURCES + "/p/" + name + ".java", "package p; " + source);
    return new Target(java, "p." + name);
  }

  public void build() throws CoreException {
    java.getProject().build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
  }

  /** CatWalk's markers, each as its file, line and kind. */
  public List<String> markers() throws CoreException {
    return Stream.of(findMarkers())
        .map(
            marker ->
                "%s:%d %s"
                    .formatted(
                        marker.getResource().getName(),
                        marker.getAttribute(IMarker.LINE_NUMBER, 0),
                        marker.getAttribute("kind", "")))
        .sorted()
        .toList();
  }

  public IMarker[] findMarkers() throws CoreException {
    return java.getProject().findMarkers("org.catwalk.jdt.finding", true, IResource.DEPTH_INFINITE);
  }
}
