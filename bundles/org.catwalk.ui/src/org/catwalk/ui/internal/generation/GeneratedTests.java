package org.catwalk.ui.internal.generation;

import java.util.Optional;
import org.catwalk.jdt.generation.TestGeneration;
import org.catwalk.jdt.runs.Run;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.junit.launcher.JUnitLaunchShortcut;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.PlatformUI;

/** Runs generated tests as Run As does, so that JDT's JUnit view shows them. */
public final class GeneratedTests {
  private GeneratedTests() {}

  /** Those that pin the behaviour of the run's class. */
  public static void runFor(Run run) {
    SafeRunner.run(
        () -> {
          Optional<IType> tests = TestGeneration.written(run.configuration(), run.target());
          if (tests.isPresent()) {
            run(tests.get());
          } else {
            MessageDialog.openInformation(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
                "Run Generated Tests",
                run.target().simpleName()
                    + " has no generated tests yet. Choose Generate JUnit Tests first.");
          }
        });
  }

  static void run(IJavaElement tests) {
    new JUnitLaunchShortcut().launch(new StructuredSelection(tests), ILaunchManager.RUN_MODE);
  }
}
