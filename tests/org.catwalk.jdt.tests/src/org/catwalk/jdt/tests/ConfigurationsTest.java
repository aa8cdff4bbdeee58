package org.catwalk.jdt.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(CleanWorkspace.class)
class ConfigurationsTest {
  private SampleProject project;
  private Target walker;

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("walks");
    walker = project.define("Walker", Subjects.WALKER);
  }

  @Test
  void storesOnlyWhatDiffersFromTheDefaultsUnderNamesThatNeverChange() throws Exception {
    ILaunchConfigurationWorkingCopy copy = Configurations.create(walker).getWorkingCopy();
    Configurations.setText(copy, Settings.MAX_INPUTS, "7");
    Configurations.setText(copy, Settings.DEPTH, Settings.DEPTH.defaultText());
    Location.BINARY.choose(copy, "/b");
    Location.SOURCE.choose(copy, "/s");
    Map<String, Object> stored = copy.doSave().getAttributes();
    stored.keySet().removeIf(key -> key.startsWith("org.eclipse.debug."));
    assertEquals("org.catwalk.jdt.exploration", copy.getType().getIdentifier());
    assertEquals(
        Map.of(
            "org.eclipse.jdt.launching.PROJECT_ATTR", "walks",
            "org.eclipse.jdt.launching.MAIN_TYPE", "p.Walker",
            "org.catwalk.setting.max-inputs", "7",
            "org.catwalk.location.binary", "/b",
            "org.catwalk.location.source", "/s"),
        stored);
  }

  @Test
  void matchesByProjectAndClassHoweverANestedOneIsSpelt() throws Exception {
    ILaunchConfiguration nested =
        Configurations.create(new Target(project.java(), "p.Walker.Step"));
    Configurations.create(walker);
    Configurations.create(new Target(SampleProject.create("other").java(), "p.Walker$Step"));
    assertEquals(
        List.of(nested), Configurations.matching(new Target(project.java(), "p.Walker$Step")));
  }

  @Test
  void locationsArePrefilledFromTheBuildPath() throws Exception {
    ILaunchConfiguration configuration = Configurations.create(walker);
    assertEquals("${workspace_loc:/walks/target/classes}", Location.BINARY.text(configuration));
    assertEquals("${workspace_loc:/walks/src/main/java}", Location.SOURCE.text(configuration));
  }

  @Test
  void anInvalidSettingStopsTheLaunchWithOneLine() throws Exception {
    ILaunchConfiguration configuration = Launches.configure(walker, "depth=deep");
    assertEquals(
        "Test Depth must be a whole number from 0 to 30, not 'deep'",
        assertThrows(CoreException.class, () -> Launches.start(configuration)).getMessage());
    assertEquals(Optional.empty(), Runs.session().latest());
  }
}
