package org.catwalk.jdt.generation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IAccessRule;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.junit.JUnitCore;

/** A project's build path, with what tests need of it. */
final class BuildPath {
  private static final IPath[] NO_PATTERNS = {};

  private BuildPath() {}

  /** The entries as they are, if nothing is missing. */
  static List<IClasspathEntry> forTests(IJavaProject project, IPath folder, boolean addJUnit)
      throws JavaModelException {
    List<IClasspathEntry> entries = new ArrayList<>(List.of(project.getRawClasspath()));
    Optional<IClasspathEntry> existing =
        entries.stream().filter(entry -> entry.getPath().equals(folder)).findFirst();
    // What is marked so is no part of a module, and main code cannot see it.
    IClasspathAttribute[] marks =
        existing.map(IClasspathEntry::isTest).orElse(true)
            ? new IClasspathAttribute[] {
              JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")
            }
            : new IClasspathAttribute[0];
    if (existing.isEmpty()) {
      IPath output = new TestFolders(project).output();
      entries.replaceAll(entry -> excluding(excluding(entry, folder), output));
      int lastSource =
          entries.stream()
              .map(IClasspathEntry::getEntryKind)
              .toList()
              .lastIndexOf(IClasspathEntry.CPE_SOURCE);
      entries.add(
          lastSource + 1, JavaCore.newSourceEntry(folder, NO_PATTERNS, NO_PATTERNS, output, marks));
    }
    if (addJUnit
        && entries.stream()
            .noneMatch(entry -> entry.getPath().equals(JUnitCore.JUNIT5_CONTAINER_PATH))) {
      entries.add(
          JavaCore.newContainerEntry(
              JUnitCore.JUNIT5_CONTAINER_PATH, new IAccessRule[0], marks, false));
    }
    return entries;
  }

  /** A source folder must leave out any other that lies within it. */
  private static IClasspathEntry excluding(IClasspathEntry entry, IPath inner) {
    if (entry.getEntryKind() != IClasspathEntry.CPE_SOURCE || !entry.getPath().isPrefixOf(inner)) {
      return entry;
    }
    IPath pattern = inner.makeRelativeTo(entry.getPath()).addTrailingSeparator();
    return JavaCore.newSourceEntry(
        entry.getPath(),
        entry.getInclusionPatterns(),
        Stream.concat(Stream.of(entry.getExclusionPatterns()), Stream.of(pattern))
            .toArray(IPath[]::new),
        entry.getOutputLocation(),
        entry.getExtraAttributes());
  }
}
