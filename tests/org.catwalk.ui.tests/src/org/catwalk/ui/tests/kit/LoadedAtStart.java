package org.catwalk.ui.tests.kit;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** Notes which of CatWalk's bundles the workbench had loaded before any test touched them. */
public final class LoadedAtStart implements BundleActivator {
  private static List<String> loaded;

  public static List<String> bundles() {
    return loaded;
  }

  public static List<String> loadedNow() {
    return Stream.of("org.catwalk.jdt", "org.catwalk.ui")
        .filter(name -> Platform.getBundle(name).getState() == Bundle.ACTIVE)
        .toList();
  }

  @Override
  public void start(BundleContext context) {
    loaded = loadedNow();
  }

  @Override
  public void stop(BundleContext context) {}
}
