package org.catwalk.ui.internal.tabs;

import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.settings.Setting;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.internal.launching.Selections;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** The project, the class, and which of its operations to call. */
final class TestClassTab extends SettingsTab {
  private @NonNullByDefault({}) Combo project;
  private @NonNullByDefault({}) Text className;

  TestClassTab() {
    super("Test Class", Icon.CAT, Setting.Group.TEST_CLASS);
  }

  @Override
  void createFields(Composite form) {
    label(form, "&Project");
    project = new Combo(form, SWT.DROP_DOWN);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(project);
    project.addListener(SWT.Modify, event -> edited());
    className = textField(form, "Cla&ss", 1);
    button(form, "&Browse...", this::browse);
    createSeparator(form, 3);
    createSettings(form);
  }

  private void browse() {
    ClassPicker.pick(getShell(), project.getText().strip(), className.getText().strip())
        .ifPresent(
            picked -> {
              project.setText(picked.project().getElementName());
              className.setText(picked.className());
            });
  }

  @Override
  @NonNullByDefault({})
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    Optional<Target> selected =
        Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
            .map(IWorkbenchWindow::getActivePage)
            .flatMap(Selections::current);
    if (selected.isPresent()) {
      Target target = selected.get();
      SafeRunner.run(
          () ->
              Configurations.setTarget(
                  configuration, target.project().getElementName(), target.className()));
      configuration.rename(Configurations.freeName(target));
    }
  }

  @Override
  void load(ILaunchConfiguration configuration) throws CoreException {
    project.setItems(
        Stream.of(ClassPicker.model().getJavaProjects())
            .map(IJavaProject::getElementName)
            .toArray(String[]::new));
    project.setText(Configurations.projectName(configuration));
    className.setText(Configurations.className(configuration));
    super.load(configuration);
  }

  @Override
  void store(ILaunchConfigurationWorkingCopy configuration) throws CoreException {
    Configurations.setTarget(configuration, project.getText(), className.getText());
    super.store(configuration);
  }

  @Override
  Optional<String> problem(ILaunchConfiguration configuration) throws CoreException {
    String projectName = Configurations.projectName(configuration);
    Optional<Target> target = Configurations.target(configuration);
    if (target.isEmpty()) {
      return Optional.of(
          projectName.isEmpty()
              ? "Choose a project."
              : "There is no open Java project named '" + projectName + "'.");
    }
    String name = target.get().className();
    if (name.isEmpty()) {
      return Optional.of("Choose a class to explore.");
    }
    // The class may be in a location of the user's own, where JDT does not look.
    if (target.get().type().isEmpty() && !Location.BINARY.isChosen(configuration)) {
      return Optional.of(
          "There is no class '" + name + "' on the build path of " + projectName + ".");
    }
    return super.problem(configuration);
  }
}
