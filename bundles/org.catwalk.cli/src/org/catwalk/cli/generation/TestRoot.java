package org.catwalk.cli.generation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.engine.Request;

/** Finds the test source folder of the project whose classes are tested. */
public final class TestRoot {
  private static final Path MAVEN_TESTS = Path.of("src/test/java");

  /** Where Maven and Gradle keep a project's sources and classes. */
  private static final List<Path> LANDMARKS =
      Stream.of("src/main/java", "target/classes", "build/classes/java/main")
          .map(Path::of)
          .toList();

  private TestRoot() {}

  /** Relative to the working folder, if it lies within. */
  public static Path of(Request request) {
    Path here = Path.of("").toAbsolutePath();
    String top = request.target().split("\\$|(?<=\\p{Lu}\\w{0,200})\\.")[0].replace('.', '/');
    for (Path entry :
        Stream.concat(request.sourcePath().stream(), request.classPath().stream()).toList()) {
      Path root = entry.toAbsolutePath().normalize();
      boolean holdsTarget =
          Files.exists(root.resolve(top + ".class")) || Files.exists(root.resolve(top + ".java"));
      for (Path landmark : LANDMARKS) {
        if (holdsTarget && root.endsWith(landmark)) {
          Path tests =
              root.resolve("../".repeat(landmark.getNameCount())).resolve(MAVEN_TESTS).normalize();
          return tests.startsWith(here) ? here.relativize(tests) : tests;
        }
      }
    }
    // Where src is itself a source root, a folder within it would be a package.
    boolean flat =
        Files.isDirectory(Path.of("src"))
            && !Files.isDirectory(Path.of("src/main"))
            && !Files.isDirectory(MAVEN_TESTS);
    return flat ? Path.of("test") : MAVEN_TESTS;
  }
}
