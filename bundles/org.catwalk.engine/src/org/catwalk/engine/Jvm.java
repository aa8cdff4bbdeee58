package org.catwalk.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The Java installation that runs the user's code, and the user's additions to its launch.
 *
 * @param environment the whole environment, or null to inherit this process's
 */
public record Jvm(Path home, List<String> arguments, @Nullable Map<String, String> environment) {
  public static Jvm current() {
    return new Jvm(Path.of(System.getProperty("java.home")), List.of(), null);
  }
}
