package org.catwalk.engine;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One class to explore, and everything that the run needs.
 *
 * @param target a binary name ({@code a.Cart$Line}) or a qualified one ({@code a.Cart.Line})
 * @param classPath folders and JARs, in search order
 * @param sourcePath source roots, as folders or archives
 * @param oracles the folder of the oracles, which need not exist
 * @param testPackage that of generated tests, or null for the target's own
 */
public record Request(
    String target,
    List<Path> classPath,
    List<Path> sourcePath,
    Settings settings,
    Jvm jvm,
    Path oracles,
    @Nullable String testPackage) {

  /** With the oracles under the working folder, and tests in the target's package. */
  public Request(
      String target, List<Path> classPath, List<Path> sourcePath, Settings settings, Jvm jvm) {
    this(target, classPath, sourcePath, settings, jvm, Path.of("oracles"), null);
  }
}
