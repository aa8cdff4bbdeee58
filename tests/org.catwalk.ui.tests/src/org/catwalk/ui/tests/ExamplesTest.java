package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.catwalk.engine.results.Finding;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The example project is what its README says. */
@ExtendWith(Ide.class)
class ExamplesTest {
  static SampleProject createWithWizard() throws Exception {
    IWorkbenchWizard wizard =
        PlatformUI.getWorkbench()
            .getNewWizardRegistry()
            .findWizard("org.catwalk.ui.examples")
            .createWizard();
    wizard.init(PlatformUI.getWorkbench(), StructuredSelection.EMPTY);
    Ide.inDialog(
        new WizardDialog(Ide.window().getShell(), wizard)::open,
        dialog -> Widgets.click(Widgets.button(dialog, "Finish")));
    return new SampleProject(
        JavaCore.create(ResourcesPlugin.getWorkspace().getRoot().getProject("CatWalk Examples")));
  }

  @Test
  void theFaultyClassesHaveTheirFaultsAndTheOthersHaveNone() throws Exception {
    SampleProject examples = createWithWizard();
    examples.build();
    IProject project = examples.java().getProject();
    assertEquals(
        -1, project.findMaxProblemSeverity(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE));
    List<String> found = new ArrayList<>();
    Matcher listed =
        Pattern.compile("(?m)^  (\\w+\\.\\w+)").matcher(project.getFile("README.txt").readString());
    while (listed.find()) {
      Ide.explore(new Target(examples.java(), listed.group(1)));
      List<Finding> findings = Launches.result(Launches.latest().state()).report().findings();
      found.add(
          listed.group(1) + " " + findings.stream().map(finding -> finding.kind().id()).toList());
    }
    assertEquals(
        List.of(
            "bank.Account [crash, crash]",
            "bank.Loan [hang]",
            "shapes.Circle []",
            "shapes.Rectangle [object-contract]",
            "stack.BoundedStack [crash]",
            "stack.LinkedStack []",
            "turnstile.Turnstile []",
            "robot.Robot []"),
        found);
  }
}
