package org.catwalk.ui.internal.tabs;

import java.util.Optional;
import org.catwalk.jdt.workspace.Roots;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.jdt.workspace.Types;
import org.catwalk.ui.internal.launching.Selections;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IJavaModel;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaElementComparator;
import org.eclipse.jdt.ui.JavaElementLabelProvider;
import org.eclipse.jdt.ui.StandardJavaElementContentProvider;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementTreeSelectionDialog;

/** Lets the user pick a class from the tree of projects, folders and packages. */
final class ClassPicker {
  private ClassPicker() {}

  static IJavaModel model() {
    return JavaCore.create(ResourcesPlugin.getWorkspace().getRoot());
  }

  /** Opens at the named class, if there is one. */
  static Optional<Target> pick(Shell shell, String projectName, String className) {
    ElementTreeSelectionDialog dialog =
        new ElementTreeSelectionDialog(
            shell, new JavaElementLabelProvider(), new StandardJavaElementContentProvider(true));
    dialog.setTitle("Test Class");
    dialog.setMessage("Choose the class to explore:");
    dialog.setAllowMultiple(false);
    dialog.setHelpAvailable(false);
    dialog.setComparator(new JavaElementComparator());
    dialog.addFilter(
        new ViewerFilter() {
          @Override
          @NonNullByDefault({})
          public boolean select(Viewer viewer, Object parent, Object element) {
            return leadsToClass(element);
          }
        });
    dialog.setValidator(
        chosen ->
            chosen.length == 1 && Selections.of(chosen[0]).isPresent()
                ? new Status(IStatus.OK, ClassPicker.class, "")
                : Status.error(""));
    dialog.setInput(model());
    SafeRunner.run(
        () -> {
          for (IJavaProject project : model().getJavaProjects()) {
            if (project.getElementName().equals(projectName)) {
              dialog.setInitialSelection(project);
              new Target(project, className).type().ifPresent(dialog::setInitialSelection);
            }
          }
        });
    return dialog.open() == Window.OK ? Selections.of(dialog.getFirstResult()) : Optional.empty();
  }

  private static boolean leadsToClass(Object element) {
    try {
      if (element instanceof IPackageFragmentRoot root) {
        return !Roots.isInJre(root);
      }
      if (element instanceof IPackageFragment fragment) {
        return fragment.hasChildren();
      }
      if (element instanceof IType type) {
        return Types.explorable(type).filter(type::equals).isPresent();
      }
      return element instanceof IJavaProject || element instanceof ITypeRoot;
    } catch (JavaModelException gone) {
      return false;
    }
  }
}
