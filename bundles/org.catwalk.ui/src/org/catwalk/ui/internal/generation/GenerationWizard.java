package org.catwalk.ui.internal.generation;

import org.catwalk.jdt.generation.TestGeneration;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.jface.window.Window;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.RefactoringWizardOpenOperation;
import org.eclipse.swt.widgets.Shell;

/** Asks where a suite goes, shows what would change, and writes it. */
final class GenerationWizard extends RefactoringWizard {
  static final String TITLE = "Generate JUnit Tests";

  private final TestGeneration generation;
  private final DestinationPage destination;

  GenerationWizard(TestGeneration generation) {
    super(generation, WIZARD_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
    this.generation = generation;
    destination = new DestinationPage(generation);
    setWindowTitle(TITLE);
    setDefaultPageTitle(generation.getName());
    setForcePreviewReview(true);
  }

  @Override
  protected void addUserInputPages() {
    addPage(destination);
  }

  void open(Shell shell) {
    SafeRunner.run(
        () -> {
          boolean written = new RefactoringWizardOpenOperation(this).run(shell, TITLE) == Window.OK;
          ICompilationUnit tests = generation.behaviourTests();
          if (written && tests.exists()) {
            JavaUI.openInEditor(tests);
            if (destination.runsTests()) {
              GeneratedTests.run(tests);
            }
          }
        });
  }
}
