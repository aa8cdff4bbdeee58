package org.catwalk.jdt.generation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaModelException;

/** Where a project keeps its tests, or would. Paths are relative to the project. */
record TestFolders(IJavaProject project) {
  static final String OUTPUT = "bin-test";

  private static final String MAVEN_TESTS = "src/test/java";

  /** Those on the build path, the likeliest first; or else the one to create. */
  List<String> candidates(String testFile) throws JavaModelException {
    List<String> found = new ArrayList<>();
    List<String> all = new ArrayList<>();
    for (IClasspathEntry entry : project.getRawClasspath()) {
      if (entry.getEntryKind() == IClasspathEntry.CPE_SOURCE
          && entry.getPath().segmentCount() > 1) {
        String folder = entry.getPath().removeFirstSegments(1).makeRelative().toString();
        all.add(folder);
        boolean forTests =
            entry.isTest() || folder.matches("(?i)tests?|src/test/java") || holds(folder, testFile);
        if (forTests && !folder.matches(".*(resources|generated).*")) {
          found.add(folder);
        }
      }
    }
    found.sort(
        Comparator.<String, Boolean>comparing(folder -> !holds(folder, testFile))
            .thenComparing(folder -> !folder.equals(MAVEN_TESTS)));
    return !found.isEmpty() ? found : List.of(all.contains("src/main/java") ? MAVEN_TESTS : "test");
  }

  private boolean holds(String folder, String file) {
    return project.getProject().getFolder(folder).getFile(file).exists();
  }

  /** Eclipse requires that tests are compiled into a folder of their own. */
  IPath output() throws JavaModelException {
    IPath main = project.getOutputLocation();
    if (main.toString().endsWith("/target/classes")) {
      return main.removeLastSegments(1).append("test-classes");
    }
    // The builder empties it, so it must not be one in which the user keeps something.
    IFolder folder = project.getProject().getFolder(OUTPUT);
    for (int number = 2; folder.getLocation().toFile().exists(); number++) {
      folder = project.getProject().getFolder(OUTPUT + number);
    }
    return folder.getFullPath();
  }
}
