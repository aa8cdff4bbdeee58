package org.catwalk.jdt.configuration;

import java.util.Optional;
import org.catwalk.engine.sequence.Identifiers;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IType;

/** The package of generated tests. It is stored only when it is not the class's own. */
public final class TestPackage {
  public static final String LABEL = "JUnit package";

  private static final String ATTRIBUTE = "org.catwalk.location.testPackage";

  private TestPackage() {}

  public static String defaultText(ILaunchConfiguration configuration) throws CoreException {
    Optional<Target> target = Configurations.target(configuration);
    Optional<IType> type = target.isPresent() ? target.get().type() : Optional.empty();
    return type.map(found -> found.getPackageFragment().getElementName()).orElse("");
  }

  /** The user's choice, or else the class's package. */
  public static String text(ILaunchConfiguration configuration) throws CoreException {
    return configuration.getAttribute(ATTRIBUTE, defaultText(configuration));
  }

  /** Stores the user's choice; a blank one stands for the class's package. */
  public static void choose(ILaunchConfigurationWorkingCopy configuration, String text) {
    configuration.setAttribute(ATTRIBUTE, text.isBlank() ? null : text);
  }

  /** The user's choice, if there is one. Throws when no package can have that name. */
  public static Optional<String> chosen(ILaunchConfiguration configuration) throws CoreException {
    String name = configuration.getAttribute(ATTRIBUTE, "").strip();
    if (!Identifiers.isPackageName(name)) {
      throw new CoreException(
          Status.error(LABEL + " must be a name like com.shop.tests, not '" + name + "'"));
    }
    return name.isEmpty() ? Optional.empty() : Optional.of(name);
  }
}
