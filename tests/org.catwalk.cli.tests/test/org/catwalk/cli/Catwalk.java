package org.catwalk.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.catwalk.kit.Execution;

/** The executable JAR that the build has just made. */
final class Catwalk {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Path JAR = ROOT.resolve("bundles/org.catwalk.cli/target/catwalk.jar");

  private Catwalk() {}

  /** To run in a folder, with a temporary folder of its own inside that one. */
  static ProcessBuilder command(Path folder, String... arguments) throws IOException {
    Path temporary = Files.createDirectories(folder.resolve("tmp"));
    List<String> command =
        Execution.java(
            "-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + temporary, "-jar", JAR.toString());
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  /** The arguments are separated by spaces. */
  static Execution run(Path folder, String arguments) throws IOException, InterruptedException {
    return Execution.of(
        command(folder, arguments.isEmpty() ? new String[0] : arguments.split(" ")));
  }
}
