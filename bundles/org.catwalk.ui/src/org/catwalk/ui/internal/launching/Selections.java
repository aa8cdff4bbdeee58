package org.catwalk.ui.internal.launching;

import java.util.Optional;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.jdt.workspace.Types;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.ITypeRoot;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Finds the class that the user is looking at. */
public final class Selections {
  private Selections() {}

  /** The class in the active part or, failing that, in the editor or the Package Explorer. */
  public static Optional<Target> current(IWorkbenchPage page) {
    IEditorPart editor = page.getActiveEditor();
    return in(page.getSelection())
        .or(() -> editor == null ? Optional.empty() : in(editor))
        .or(() -> in(page.getSelection(JavaUI.ID_PACKAGES)));
  }

  /** The class that a command was given for. */
  static Optional<Target> of(ExecutionEvent event) throws ExecutionException {
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    return in(HandlerUtil.getActiveMenuSelection(event)).or(() -> current(page));
  }

  static Optional<Target> in(@Nullable ISelection selection) {
    return selection instanceof IStructuredSelection structured && structured.size() == 1
        ? of(structured.getFirstElement())
        : Optional.empty();
  }

  /** The class around the caret, or else the file's. */
  static Optional<Target> in(IEditorPart editor) {
    ITypeRoot file = JavaUI.getEditorInputTypeRoot(editor.getEditorInput());
    ISelectionProvider caret = editor.getSite().getSelectionProvider();
    try {
      if (file != null && caret != null && caret.getSelection() instanceof ITextSelection text) {
        return of(file.getElementAt(text.getOffset())).or(() -> of(file));
      }
    } catch (JavaModelException notOnBuildPath) {
      return Optional.empty();
    }
    return of(file);
  }

  /** The class that an element of a Java view stands for, if it is on a build path. */
  public static Optional<Target> of(@Nullable Object selected) {
    IJavaElement element = Adapters.adapt(selected, IJavaElement.class);
    IJavaProject project = element == null ? null : element.getJavaProject();
    try {
      return element != null && project != null && project.isOnClasspath(element)
          ? Types.explorable(element).map(Target::of)
          : Optional.empty();
    } catch (JavaModelException notOnBuildPath) {
      return Optional.empty();
    }
  }
}
