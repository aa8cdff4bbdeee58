package org.catwalk.jdt.workspace;

import java.util.Optional;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.Signature;

/**
 * A class to explore, and the project whose class path it runs on.
 *
 * @param className its binary or qualified name
 */
public record Target(IJavaProject project, String className) {
  public static Target of(IType type) {
    return new Target(type.getJavaProject(), type.getFullyQualifiedName('$'));
  }

  public Optional<IType> type() throws JavaModelException {
    return Types.named(project, className);
  }

  /** Whether both name one class, however each spells a nested one. */
  public boolean isSameAs(Target other) {
    return project.equals(other.project) && qualifiedName().equals(other.qualifiedName());
  }

  public String qualifiedName() {
    return className.replace('$', '.');
  }

  public String simpleName() {
    return Signature.getSimpleName(qualifiedName());
  }
}
