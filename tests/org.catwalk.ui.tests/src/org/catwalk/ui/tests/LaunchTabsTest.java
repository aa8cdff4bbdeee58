package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The tabs, in the real Run Configurations dialog. */
@ExtendWith(Ide.class)
class LaunchTabsTest {
  private SampleProject project;
  private ILaunchConfiguration configuration;

  @BeforeEach
  void createConfiguration() throws CoreException {
    project = SampleProject.create("tabs");
    configuration = Launches.configure(project.define("Walker", Subjects.WALKER), "max-inputs=7");
  }

  @Test
  void everySettingHasAFieldAndLookingChangesNothing() throws Exception {
    edit(
        dialog -> {
          List<String> tabs = Widgets.tabs(folder(dialog));
          assertEquals(
              "Test Class, Test Settings, Locations, Configuration, Arguments, JRE, Dependencies,"
                  + " Environment, Common",
              String.join(", ", tabs));
          List<String> labels = new ArrayList<>();
          for (String tab : tabs.subList(0, 4)) {
            Widgets.selectTab(folder(dialog), tab);
            labels.addAll(Widgets.prose(dialog).lines().toList());
          }
          Settings.ALL.forEach(
              setting -> assertTrue(labels.contains(setting.label() + ":"), setting::key));
          assertFalse(Widgets.button(dialog, "Apply").isEnabled());
        });
  }

  @Test
  void editsAreStoredAndDefaultsRestored() throws Exception {
    edit(
        dialog -> {
          Widgets.field(dialog, "Exclude", Text.class).setText("leap");
          Widgets.selectTab(folder(dialog), "Test Settings");
          Widgets.field(dialog, "Strategy", Combo.class).setText("MUTATING");
          Widgets.selectTab(folder(dialog), "Configuration");
          assertEquals("7", Widgets.field(dialog, "Max Inputs", Text.class).getText());
          Widgets.click(Widgets.button(dialog, "Restore Defaults"));
          Widgets.click(Widgets.button(dialog, "Apply"));
        });
    assertEquals(
        Map.of("exclude", "leap", "strategy", "MUTATING"),
        Configurations.settings(configuration).texts());
  }

  @Test
  void invalidInputIsExplainedInTheHeader() throws Exception {
    edit(
        dialog -> {
          assertRefused(
              dialog,
              "Class",
              "p.Runner",
              "There is no class 'p.Runner' on the build path of tabs.");
          Widgets.selectTab(folder(dialog), "Test Settings");
          assertRefused(
              dialog,
              "Test Depth",
              "-1",
              "Test Depth must be a whole number from 0 to 30, not '-1'");
          Widgets.selectTab(folder(dialog), "Locations");
          assertRefused(
              dialog, "Source location", "nowhere", "Source location must be the full path");
          assertEquals("p", Widgets.field(dialog, "JUnit package", Text.class).getText());
          assertRefused(dialog, "JUnit package", "p.class", "JUnit package must be a name like");
        });
  }

  @Test
  void theClassIsPickedFromThePackageTreeAndTheLocationsFollow() throws Exception {
    Target other = SampleProject.create("other").define("Countdown", Subjects.COUNTDOWN);
    edit(
        dialog -> {
          Widgets.selectTab(folder(dialog), "Locations");
          Widgets.selectTab(folder(dialog), "Test Class");
          Ide.inDialog(
              () -> Widgets.click(Widgets.button(dialog, "Browse...")),
              picker -> {
                choose(
                    Widgets.all(picker, Tree.class).get(0),
                    "other",
                    SampleProject.SOURCES,
                    "p",
                    "Countdown.java");
                Widgets.click(Widgets.button(picker, "OK"));
              });
          Widgets.selectTab(folder(dialog), "Locations");
          assertEquals(
              "${workspace_loc:/other/target/classes}",
              Widgets.field(dialog, "Binary location", Text.class).getText());
          Widgets.click(Widgets.button(dialog, "Apply"));
        });
    assertEquals(Optional.of(other), Configurations.target(configuration));
    assertFalse(Location.BINARY.isChosen(configuration));
  }

  private static void choose(Tree tree, String... path) {
    TreeItem[] level = tree.getItems();
    Event event = new Event();
    for (String name : path) {
      TreeItem item =
          Stream.of(level).filter(each -> each.getText().equals(name)).findFirst().orElseThrow();
      event.item = item;
      tree.notifyListeners(SWT.Expand, event);
      tree.setSelection(item);
      level = item.getItems();
    }
    tree.notifyListeners(SWT.Selection, event);
  }

  private static void assertRefused(Shell dialog, String label, String text, String complaint) {
    Text field = Widgets.field(dialog, label, Text.class);
    String valid = field.getText();
    field.setText(text);
    String shown = Widgets.prose(dialog);
    boolean couldRun = Widgets.button(dialog, "Run").isEnabled();
    field.setText(valid);
    assertTrue(shown.contains(complaint), shown);
    assertFalse(couldRun);
    assertTrue(Widgets.button(dialog, "Run").isEnabled());
  }

  private static CTabFolder folder(Shell dialog) {
    return Widgets.all(dialog, CTabFolder.class).get(0);
  }

  private void edit(Ide.DialogWork work) throws Exception {
    Ide.inDialog(
        () ->
            DebugUITools.openLaunchConfigurationDialogOnGroup(
                Ide.window().getShell(),
                new StructuredSelection(configuration),
                IDebugUIConstants.ID_RUN_LAUNCH_GROUP),
        dialog -> {
          try {
            work.in(dialog);
          } finally {
            // Closing with changes would ask whether to save them, and wait for ever.
            Widgets.click(Widgets.button(dialog, "Revert"));
          }
        });
  }
}
