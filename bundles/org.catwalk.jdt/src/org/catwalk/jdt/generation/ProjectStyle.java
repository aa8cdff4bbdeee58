package org.catwalk.jdt.generation;

import org.catwalk.source.merge.HouseStyle;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.preferences.IScopeContext;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IImportDeclaration;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.WorkingCopyOwner;
import org.eclipse.jdt.core.dom.rewrite.ImportRewrite;
import org.eclipse.jdt.core.formatter.CodeFormatter;
import org.eclipse.jdt.core.refactoring.CompilationUnitChange;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.text.edits.TextEdit;

/** The formatter, line ends and import order that hold for one file, which need not exist. */
record ProjectStyle(ICompilationUnit unit, String lineEnd) implements HouseStyle {
  static ProjectStyle of(ICompilationUnit unit) throws CoreException {
    return new ProjectStyle(unit, ((IFile) unit.getResource()).getLineSeparator(true));
  }

  /** With what an editor has not saved. */
  static String currentText(ICompilationUnit unit) throws CoreException {
    return new CompilationUnitChange("", unit).getCurrentContent(null);
  }

  @Override
  public String format(String source) {
    String text = source.replace("\n", lineEnd);
    TextEdit edit =
        ToolFactory.createCodeFormatter(
                unit.getJavaProject().getOptions(true), ToolFactory.M_FORMAT_EXISTING)
            .format(
                CodeFormatter.K_COMPILATION_UNIT | CodeFormatter.F_INCLUDE_COMMENTS,
                text,
                0,
                text.length(),
                0,
                lineEnd);
    return edit == null ? text : apply(edit, text);
  }

  @Override
  public String orderImports(String source) {
    try {
      ICompilationUnit copy = unit.getWorkingCopy(new WorkingCopyOwner() {}, null);
      try {
        copy.getBuffer().setContents(source);
        copy.reconcile(ICompilationUnit.NO_AST, false, null, null);
        return apply(reordering(copy).rewriteImports(null), source);
      } finally {
        copy.discardWorkingCopy();
      }
    } catch (CoreException e) {
      throw new IllegalStateException("Cannot order the imports of " + unit.getElementName(), e);
    }
  }

  private ImportRewrite reordering(ICompilationUnit copy) throws CoreException {
    IScopeContext[] project = {new ProjectScope(unit.getJavaProject().getProject())};
    String order =
        Platform.getPreferencesService()
            .getString(
                "org.eclipse.jdt.ui",
                "org.eclipse.jdt.ui.importorder",
                "java;javax;org;com",
                project);
    ImportRewrite rewrite = ImportRewrite.create(copy, false);
    rewrite.setImportOrder(order.replaceFirst(";$", "").split(";", -1));
    rewrite.setFilterImplicitImports(false);
    for (IImportDeclaration line : copy.getImports()) {
      String name = line.getElementName();
      if (Flags.isStatic(line.getFlags())) {
        rewrite.addStaticImport(Signature.getQualifier(name), Signature.getSimpleName(name), false);
      } else {
        rewrite.addImport(name);
      }
    }
    return rewrite;
  }

  private static String apply(TextEdit edit, String text) {
    Document document = new Document(text);
    try {
      edit.apply(document, TextEdit.NONE);
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
    return document.get();
  }
}
