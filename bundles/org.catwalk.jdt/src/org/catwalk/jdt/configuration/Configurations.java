package org.catwalk.jdt.configuration;

import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Setting;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/**
 * Finds, makes and reads CatWalk's launch configurations. The project and the class are stored as
 * for any Java launch, so that the standard tabs work.
 */
public final class Configurations {
  public static final String TYPE = "org.catwalk.jdt.exploration";

  private static final String SETTING_PREFIX = "org.catwalk.setting.";

  private Configurations() {}

  /** The saved configurations that explore the class, by name. */
  public static List<ILaunchConfiguration> matching(Target target) throws CoreException {
    List<ILaunchConfiguration> matching = new ArrayList<>();
    for (ILaunchConfiguration candidate : launches().getLaunchConfigurations(type())) {
      if (target(candidate).filter(target::isSameAs).isPresent()) {
        matching.add(candidate);
      }
    }
    matching.sort(Comparator.comparing(ILaunchConfiguration::getName));
    return matching;
  }

  /** Saves a new configuration with default settings, named after the class. */
  public static ILaunchConfiguration create(Target target) throws CoreException {
    ILaunchConfigurationWorkingCopy created = blank(freeName(target));
    setTarget(created, target.project().getElementName(), target.className());
    return created.doSave();
  }

  /** An unsaved configuration that holds nothing. */
  public static ILaunchConfigurationWorkingCopy blank(String name) throws CoreException {
    return type().newInstance(null, name);
  }

  /** An unsaved copy that generates tests, whatever the modality of the original. */
  public static ILaunchConfiguration generating(ILaunchConfiguration configuration)
      throws CoreException {
    ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
    setText(copy, Settings.MODALITY, Modality.GENERATION.name());
    return copy;
  }

  /** The original of such a copy, and any other configuration itself. */
  public static ILaunchConfiguration saved(ILaunchConfiguration configuration) {
    return configuration instanceof ILaunchConfigurationWorkingCopy copy
            && copy.getOriginal() != null
        ? copy.getOriginal()
        : configuration;
  }

  public static String freeName(Target target) {
    return launches().generateLaunchConfigurationName(target.simpleName());
  }

  public static String projectName(ILaunchConfiguration configuration) throws CoreException {
    return configuration.getAttribute(ATTR_PROJECT_NAME, "").strip();
  }

  public static String className(ILaunchConfiguration configuration) throws CoreException {
    return configuration.getAttribute(ATTR_MAIN_TYPE_NAME, "").strip();
  }

  /** Empty unless the configuration names an open Java project. */
  public static Optional<Target> target(ILaunchConfiguration configuration) throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    String name = projectName(configuration);
    if (!workspace.validateName(name, IResource.PROJECT).isOK()) {
      return Optional.empty();
    }
    IJavaProject project = JavaCore.create(workspace.getRoot().getProject(name));
    return project.exists()
        ? Optional.of(new Target(project, className(configuration)))
        : Optional.empty();
  }

  public static void setTarget(
      ILaunchConfigurationWorkingCopy configuration, String projectName, String className)
      throws CoreException {
    configuration.setAttribute(ATTR_PROJECT_NAME, projectName.strip());
    configuration.setAttribute(ATTR_MAIN_TYPE_NAME, className.strip());
    // Eclipse hides or deletes a configuration along with the resource that it is mapped to.
    configuration.setMappedResources(
        target(configuration)
            .map(target -> new IResource[] {target.project().getProject()})
            .orElse(null));
  }

  public static Settings settings(ILaunchConfiguration configuration)
      throws CoreException, InvalidSettingException {
    Settings settings = Settings.DEFAULTS;
    for (Setting<?> setting : Settings.ALL) {
      if (configuration.hasAttribute(SETTING_PREFIX + setting.key())) {
        settings = settings.with(setting, text(configuration, setting));
      }
    }
    return settings;
  }

  public static String text(ILaunchConfiguration configuration, Setting<?> setting)
      throws CoreException {
    return configuration.getAttribute(SETTING_PREFIX + setting.key(), setting.defaultText());
  }

  /** Stores the text, valid or not; a default is stored by leaving the setting out. */
  public static void setText(
      ILaunchConfigurationWorkingCopy configuration, Setting<?> setting, String text) {
    configuration.setAttribute(
        SETTING_PREFIX + setting.key(), text.equals(setting.defaultText()) ? null : text);
  }

  /** The configuration, saved with this modality unless its own already includes that. */
  public static ILaunchConfiguration including(
      ILaunchConfiguration configuration, Modality modality) throws CoreException {
    if (Settings.MODALITY
        .domain()
        .parse(text(configuration, Settings.MODALITY))
        .filter(own -> own.includes(modality))
        .isPresent()) {
      return configuration;
    }
    ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
    setText(copy, Settings.MODALITY, modality.name());
    return copy.doSave();
  }

  private static ILaunchConfigurationType type() {
    return launches().getLaunchConfigurationType(TYPE);
  }

  private static ILaunchManager launches() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
