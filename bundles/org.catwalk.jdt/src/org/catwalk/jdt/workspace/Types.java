package org.catwalk.jdt.workspace;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IOrdinaryClassFile;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Finds the class that a selection or a name stands for. */
public final class Types {
  private Types() {}

  /**
   * The class to explore for a source file, a class file or anything inside one. Private, local and
   * anonymous classes can only be reached through the class around them, so they stand for it.
   */
  public static Optional<IType> explorable(IJavaElement element) throws JavaModelException {
    for (IJavaElement around = element; around != null; around = around.getParent()) {
      if (around instanceof IType type
          && !type.isLocal()
          && !type.isAnonymous()
          && !Flags.isPrivate(type.getFlags())) {
        return Optional.of(type);
      }
      if (around instanceof IOrdinaryClassFile file) {
        return Optional.of(file.getType());
      }
      if (around instanceof ICompilationUnit unit) {
        return Optional.ofNullable(unit.findPrimaryType())
            .or(Stream.of(unit.getTypes())::findFirst);
      }
    }
    return Optional.empty();
  }

  /** The class with a binary or qualified name, in the project or one that it needs. */
  public static Optional<IType> named(IJavaProject project, String className)
      throws JavaModelException {
    for (IJavaProject owner : Roots.withRequired(project)) {
      for (String name : new LinkedHashSet<>(List.of(className.replace('$', '.'), className))) {
        // Only the form with a monitor finds a class whose file is named after another.
        IType type = owner.findType(name, new NullProgressMonitor());
        if (type != null && type.exists()) {
          return Optional.of(type);
        }
      }
    }
    return Optional.empty();
  }

  /** The named class or, since a local or anonymous one has no name in source, one around it. */
  public static Optional<IType> around(IJavaProject project, String binaryName)
      throws JavaModelException {
    Optional<IType> type = named(project, binaryName);
    int nested = binaryName.lastIndexOf('$');
    return type.isEmpty() && nested > 0 ? around(project, binaryName.substring(0, nested)) : type;
  }
}
