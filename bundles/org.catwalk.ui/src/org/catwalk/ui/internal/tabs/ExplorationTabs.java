package org.catwalk.ui.internal.tabs;

import org.catwalk.engine.settings.Setting;
import org.catwalk.ui.internal.look.Icon;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.EnvironmentTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.debug.ui.launchConfigurations.JavaArgumentsTab;
import org.eclipse.jdt.debug.ui.launchConfigurations.JavaClasspathTab;
import org.eclipse.jdt.debug.ui.launchConfigurations.JavaDependenciesTab;
import org.eclipse.jdt.debug.ui.launchConfigurations.JavaJRETab;
import org.eclipse.jdt.launching.JavaRuntime;

/** CatWalk's own tabs, then those of any Java launch. */
public final class ExplorationTabs extends AbstractLaunchConfigurationTabGroup {
  @Override
  @NonNullByDefault({})
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    // As in JDT's own launches, the class path has a tab of another name from Java 9 on.
    ILaunchConfiguration configuration = DebugUITools.getLaunchConfiguration(dialog);
    boolean modular = configuration != null && JavaRuntime.isModularConfiguration(configuration);
    setTabs(
        new TestClassTab(),
        new SettingsTab("Test Settings", Icon.CYCLES, Setting.Group.TEST_SETTINGS),
        new LocationsTab(),
        new SettingsTab("Configuration", Icon.SETTINGS, Setting.Group.CONFIGURATION),
        new JavaArgumentsTab(),
        new JavaJRETab(),
        modular ? new JavaDependenciesTab() : new JavaClasspathTab(),
        new EnvironmentTab(),
        new CommonTab());
  }
}
