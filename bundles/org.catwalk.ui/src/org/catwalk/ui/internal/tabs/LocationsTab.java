package org.catwalk.ui.internal.tabs;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.configuration.TestPackage;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ContainerSelectionDialog;

/** Where the class, its source and its oracle are. */
final class LocationsTab extends FormTab {
  private final Map<Location, Text> fields = new EnumMap<>(Location.class);
  private final Map<Location, String> defaults = new EnumMap<>(Location.class);

  private Optional<Text> testPackage = Optional.empty();
  private String ownPackage = "";

  LocationsTab() {
    super("Locations", Icon.FOLDER);
  }

  @Override
  void createFields(Composite form) {
    explanation(
        form,
        "The binary and source locations follow the project's build path. A folder or archive that you"
            + " enter instead is searched before it.",
        3);
    for (Location location : Location.values()) {
      Text field = textField(form, location.label(), 2);
      fields.put(location, field);
      Composite buttons = new Composite(form, SWT.NONE);
      GridLayoutFactory.fillDefaults().numColumns(2).applyTo(buttons);
      GridDataFactory.swtDefaults().align(SWT.END, SWT.CENTER).span(3, 1).applyTo(buttons);
      button(buttons, "Workspace...", () -> chooseInWorkspace(field));
      button(buttons, "File System...", () -> chooseOnDisk(field));
    }
    testPackage = Optional.of(textField(form, TestPackage.LABEL, 2));
    restoreDefaultsButton(form, this::restoreDefaults);
  }

  private void restoreDefaults() {
    fields.forEach((location, field) -> field.setText(defaults.getOrDefault(location, "")));
    testPackage.orElseThrow().setText(ownPackage);
  }

  private void chooseInWorkspace(Text field) {
    ContainerSelectionDialog dialog =
        new ContainerSelectionDialog(getShell(), null, false, "Choose a folder:");
    dialog.showClosedProjects(false);
    if (dialog.open() == Window.OK && dialog.getResult().length > 0) {
      field.setText(Location.inWorkspace((IPath) dialog.getResult()[0]));
    }
  }

  private void chooseOnDisk(Text field) {
    Optional.ofNullable(new DirectoryDialog(getShell()).open()).ifPresent(field::setText);
  }

  @Override
  void load(ILaunchConfiguration configuration) throws CoreException {
    ownPackage = TestPackage.defaultText(configuration);
    testPackage.orElseThrow().setText(TestPackage.text(configuration));
    for (Map.Entry<Location, Text> field : fields.entrySet()) {
      Location location = field.getKey();
      defaults.put(location, location.defaultText(configuration));
      field.getValue().setText(location.text(configuration));
    }
  }

  @Override
  void store(ILaunchConfigurationWorkingCopy configuration) {
    String chosen = testPackage.orElseThrow().getText();
    TestPackage.choose(configuration, chosen.equals(ownPackage) ? "" : chosen);
    // A field may still show the default of a class that another tab has since replaced.
    fields.forEach(
        (location, field) ->
            location.choose(
                configuration,
                field.getText().equals(defaults.get(location)) ? "" : field.getText()));
  }

  @Override
  Optional<String> problem(ILaunchConfiguration configuration) throws CoreException {
    for (Location location : Location.values()) {
      location.chosen(configuration);
    }
    TestPackage.chosen(configuration);
    return Optional.empty();
  }
}
