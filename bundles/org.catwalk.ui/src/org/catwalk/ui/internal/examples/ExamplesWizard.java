package org.catwalk.ui.internal.examples;

import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** File &gt; New &gt; Example &gt; CatWalk Examples. */
public final class ExamplesWizard extends Wizard implements INewWizard {
  private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("project");

  @Override
  @NonNullByDefault({})
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New Example");
    page.setTitle("CatWalk Examples");
    page.setDescription("Create a Java project with classes to explore, some with faults to find.");
    page.setInitialProjectName("CatWalk Examples");
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    IProject project = page.getProjectHandle();
    URI location = page.useDefaults() ? null : page.getLocationURI();
    try {
      getContainer().run(true, false, new ExampleProject(project, location));
      IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
      IFile first = project.getFile("src/bank/Account.java");
      BasicNewResourceWizard.selectAndReveal(first, window);
      IDE.openEditor(window.getActivePage(), first);
      return true;
    } catch (InvocationTargetException failure) {
      page.setErrorMessage(failure.getCause().getMessage());
    } catch (PartInitException | InterruptedException failure) {
      page.setErrorMessage(failure.getMessage());
    }
    return false;
  }
}
