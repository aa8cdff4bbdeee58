package org.catwalk.benchmarks.suites;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Has Maven fetch artifacts with their dependencies, and remembers where they are. */
public record Libraries(Path root, Path module) {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>org.catwalk</groupId><artifactId>libraries</artifactId><version>1</version>
        <dependencies>%s</dependencies>
      </project>
      """;
  private static final String DEPENDENCY =
      "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>"
          + "<version>%s</version><classifier>%s</classifier></dependency>";

  /** The JARs for each {@code group:artifact:version[:classifier]}; commas separate several. */
  public List<String> jars(String coordinates) throws IOException, InterruptedException {
    UUID key = UUID.nameUUIDFromBytes(coordinates.getBytes(StandardCharsets.UTF_8));
    Path folder = module.resolve("target/libraries/" + key);
    Path answer = folder.resolve("class-path");
    if (!Files.exists(answer)) {
      Workshop workshop = Workshop.emptied(folder);
      String dependencies =
          Stream.of(coordinates.split(","))
              .map(artifact -> DEPENDENCY.formatted((Object[]) (artifact + ":").split(":", -1)))
              .collect(Collectors.joining());
      Files.writeString(folder.resolve("pom.xml"), POM.formatted(dependencies));
      workshop.require(
          "maven",
          List.of(
              root.resolve("maven").toString(),
              "-B",
              "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath",
              "-Dmdep.outputFile=" + answer));
    }
    return List.of(Files.readString(answer).strip().split(File.pathSeparator));
  }
}
