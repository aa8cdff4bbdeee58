package org.catwalk.jdt.configuration;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.catwalk.jdt.workspace.Roots;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.variables.IStringVariableManager;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.IType;

/**
 * A folder or archive that belongs to the class. JDT knows each, so one is stored only when the
 * user chooses another, which is then searched before the rest of its path.
 */
public enum Location {
  BINARY("org.catwalk.location.binary", "Binary location"),
  SOURCE("org.catwalk.location.source", "Source location"),

  /** The folder of the oracles, which need not exist yet. It is on no path. */
  ORACLES("org.catwalk.location.oracles", "Oracle location");

  private static final String ORACLE_FOLDER = "oracles";

  private final String attribute;
  private final String label;

  Location(String attribute, String label) {
    this.attribute = attribute;
    this.label = label;
  }

  /** How a path in the workspace is written, so that the configuration can be shared. */
  public static String inWorkspace(IPath path) {
    return variables().generateVariableExpression("workspace_loc", path.toString());
  }

  public String label() {
    return label;
  }

  /** The user's choice or else JDT's, which is blank when it has none. */
  public String text(ILaunchConfiguration configuration) throws CoreException {
    return configuration.getAttribute(attribute, defaultText(configuration));
  }

  /** Stores the user's choice; a blank one leaves it to JDT. */
  public void choose(ILaunchConfigurationWorkingCopy configuration, String text) {
    configuration.setAttribute(attribute, text.isBlank() ? null : text);
  }

  public boolean isChosen(ILaunchConfiguration configuration) throws CoreException {
    return configuration.hasAttribute(attribute);
  }

  public String defaultText(ILaunchConfiguration configuration) throws CoreException {
    Optional<Target> target = Configurations.target(configuration);
    if (this == ORACLES) {
      // The variable resolves only what exists.
      return target
          .map(known -> inWorkspace(known.project().getPath()) + "/" + ORACLE_FOLDER)
          .orElse("");
    }
    Optional<IType> type = target.isPresent() ? target.get().type() : Optional.empty();
    if (type.isEmpty()) {
      return "";
    }
    IPackageFragmentRoot root =
        (IPackageFragmentRoot) type.get().getAncestor(IJavaElement.PACKAGE_FRAGMENT_ROOT);
    Optional<IPath> path = this == BINARY ? Optional.of(Roots.binary(root)) : Roots.source(root);
    return path.map(Location::spell).orElse("");
  }

  /** The user's choice, if there is one. Throws when it does not exist. */
  public Optional<Path> chosen(ILaunchConfiguration configuration) throws CoreException {
    String text = configuration.getAttribute(attribute, "").strip();
    if (text.isEmpty()) {
      return Optional.empty();
    }
    File file = new File(variables().performStringSubstitution(text));
    if (this == ORACLES && (!file.isAbsolute() || file.isFile())) {
      throw new CoreException(
          Status.error(label + " must be the full path of a folder, not '" + text + "'"));
    } else if (this != ORACLES && (!file.isAbsolute() || !file.exists())) {
      throw new CoreException(
          Status.error(
              label + " must be the full path of a folder or archive, not '" + text + "'"));
    }
    return Optional.of(file.toPath());
  }

  /** The user's choice, or else the folder in the project. */
  public static Path oracles(ILaunchConfiguration configuration, IJavaProject project)
      throws CoreException {
    return ORACLES
        .chosen(configuration)
        .orElse(project.getProject().getFolder(ORACLE_FOLDER).getLocation().toPath());
  }

  private static String spell(IPath path) {
    // An output folder does not exist until its project is first built.
    return ResourcesPlugin.getWorkspace().getRoot().exists(path.uptoSegment(1))
        ? inWorkspace(path)
        : path.toOSString();
  }

  private static IStringVariableManager variables() {
    return VariablesPlugin.getDefault().getStringVariableManager();
  }
}
