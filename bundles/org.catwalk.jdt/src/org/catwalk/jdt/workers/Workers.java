package org.catwalk.jdt.workers;

import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.internal.launching.Activator;
import org.catwalk.jdt.internal.launching.ExplorationDelegate;

/** Starts worker JVMs ahead of need. */
public final class Workers {
  private Workers() {}

  /** In the background, starts the worker that a new configuration on the default JRE would use. */
  public static void prepareDefault() {
    Activator.prepareWorker(
        () -> new ExplorationDelegate().jvm(Configurations.blank("Default")), Settings.DEFAULTS);
  }
}
