package org.catwalk.ui.internal.pages;

import java.util.Optional;
import org.catwalk.engine.sequence.Member;
import org.catwalk.jdt.workspace.Lines;
import org.catwalk.jdt.workspace.Types;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * A line that can be opened in the Java editor.
 *
 * @param line from 1, or 0 to open the class
 */
record SourceLink(String className, int line) {
  static Optional<SourceLink> to(Member member) {
    return Optional.of(new SourceLink(member.declarer(), member.line()));
  }

  void open(IJavaProject project, Shell shell) {
    try {
      Optional<IType> type = Types.around(project, className);
      if (type.isEmpty()) {
        complain(
            shell, className + " is not on the build path of " + project.getElementName() + ".");
      } else if (JavaUI.openInEditor(type.get()) instanceof ITextEditor editor) {
        IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
        Optional.ofNullable(document)
            .flatMap(text -> Lines.code(text, line))
            .ifPresent(code -> editor.selectAndReveal(code.getOffset(), code.getLength()));
      }
    } catch (CoreException failure) {
      complain(shell, failure.getMessage());
    }
  }

  private static void complain(Shell shell, String problem) {
    MessageDialog.openInformation(shell, "Go to Source", problem);
  }
}
