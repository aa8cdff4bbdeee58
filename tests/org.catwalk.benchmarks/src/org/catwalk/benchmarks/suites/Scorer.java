package org.catwalk.benchmarks.suites;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.kit.Execution;

/**
 * Measures a JUnit 5 suite against one class and its nested classes. The recorded scores of
 * EvoSuite were taken with these versions and settings, and compare only as long as they stay.
 */
final class Scorer {
  private static final String JUNIT =
      "org.junit.platform:junit-platform-console:1.14.5,org.junit.jupiter:junit-jupiter:5.14.5,"
          + "org.junit.vintage:junit-vintage-engine:5.14.5";
  private static final String AGENT = "org.jacoco:org.jacoco.agent:0.8.16:runtime";
  private static final String JACOCO = "org.jacoco:org.jacoco.cli:0.8.16";
  private static final String PIT = "org.pitest:pitest-command-line:1.30.2";
  private static final String PIT_JUNIT = "org.pitest:pitest-junit5-plugin:1.2.3";

  private final Libraries libraries;
  private final Workshop workshop;
  private final String target;
  private final Path sources;
  private final Path tests;
  private final Path subject;
  private final List<String> classPath = new ArrayList<>();

  Scorer(Libraries libraries, Workshop workshop, String target, List<String> library, Path sources)
      throws IOException, InterruptedException {
    this.libraries = libraries;
    this.workshop = workshop;
    this.target = target;
    this.sources = sources;
    tests = workshop.subfolder("test-classes");
    subject = workshop.subfolder("subject");
    for (String entry : library) {
      if (Files.isDirectory(Path.of(entry))) {
        isolate(Path.of(entry));
      } else {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry))) {
          isolate(jar.getPath("/"));
        }
      }
    }
    classPath.addAll(List.of(tests.toString(), subject.toString()));
    classPath.addAll(library);
    classPath.addAll(libraries.jars(JUNIT));
  }

  /** JaCoCo and PIT measure a whole folder, so the target gets one to itself. */
  private void isolate(Path root) throws IOException {
    String stem = target.replace('.', '/');
    for (Path file : Workshop.files(root, ".class")) {
      String name = root.relativize(file).toString();
      Path copy = subject.resolve(name);
      if ((name.equals(stem + ".class") || name.startsWith(stem + "$")) && !Files.exists(copy)) {
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  Score score(double seconds, boolean mutate) throws IOException, InterruptedException {
    workshop.compile(sources, classPath, tests, "-proc:none");
    runTests();
    long found = count("found");
    long failing = found - count("successful") - count("skipped") - count("aborted");
    long lines = 0;
    for (Path file : Workshop.files(sources, ".java")) {
      lines += Files.readAllLines(file).size();
    }
    Share branches = branches();
    return new Score(
        seconds,
        found,
        failing,
        lines,
        branches,
        mutate ? Optional.of(mutants()) : Optional.empty());
  }

  private void runTests() throws IOException, InterruptedException {
    String agent = libraries.jars(AGENT).get(0);
    workshop.run(
        "junit",
        Execution.java(
            "-javaagent:" + agent + "=destfile=jacoco.exec,includes=" + target + "*",
            "-cp",
            Workshop.path(classPath),
            "org.junit.platform.console.ConsoleLauncher",
            "execute",
            "--scan-classpath=" + tests,
            "--include-classname=.*",
            "--details=summary",
            "--disable-ansi-colors"));
  }

  private long count(String state) throws IOException {
    return Pattern.compile("\\[ *(\\d+) tests " + state + " *]")
        .matcher(workshop.log("junit"))
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .reduce((earlier, later) -> later)
        .orElseThrow(() -> workshop.failure("junit"));
  }

  private Share branches() throws IOException, InterruptedException {
    workshop.require(
        "jacoco",
        Execution.java(
            Workshop.QUICK,
            "-cp",
            Workshop.path(libraries.jars(JACOCO)),
            "org.jacoco.cli.internal.Main",
            "report",
            "jacoco.exec",
            "--classfiles",
            subject.toString(),
            "--csv",
            "jacoco.csv",
            "--xml",
            "jacoco.xml"));
    List<String> rows = Files.readAllLines(workshop.folder().resolve("jacoco.csv"));
    long covered = sum(rows, "BRANCH_COVERED");
    return new Share(covered, covered + sum(rows, "BRANCH_MISSED"));
  }

  /** Counts columns from the right, since the name of an anonymous class may hold commas. */
  private static long sum(List<String> rows, String column) {
    List<String> heading = List.of(rows.get(0).split(","));
    int fromRight = heading.size() - heading.indexOf(column);
    return rows.stream()
        .skip(1)
        .map(row -> row.split(","))
        .mapToLong(cells -> Long.parseLong(cells[cells.length - fromRight]))
        .sum();
  }

  private Share mutants() throws IOException, InterruptedException {
    List<String> plugin = libraries.jars(PIT_JUNIT);
    List<String> launcher = new ArrayList<>(libraries.jars(PIT));
    launcher.addAll(plugin);
    launcher.addAll(libraries.jars(JUNIT));
    String testClasses =
        Workshop.files(tests, ".class").stream()
            .map(file -> tests.relativize(file).toString().replaceFirst("\\.class$", ""))
            .map(name -> name.replace('/', '.'))
            .collect(Collectors.joining(","));
    workshop.require(
        "pit",
        Execution.java(
            Workshop.QUICK,
            "-cp",
            Workshop.path(launcher),
            "org.pitest.mutationtest.commandline.MutationCoverageReport",
            "--classPath="
                + Stream.concat(classPath.stream(), plugin.stream())
                    .collect(Collectors.joining(",")),
            "--includeLaunchClasspath=false",
            "--mutableCodePaths=" + subject,
            "--targetClasses=" + target + "," + target + "$*",
            "--targetTests=" + testClasses,
            "--sourceDirs=" + sources,
            "--threads=1",
            "--timeoutConst=1500",
            "--jvmArgs=" + Workshop.QUICK + ",-Xmx1g",
            "--skipFailingTests=true",
            "--outputFormats=XML",
            "--reportDir=pit"));
    String report = Files.readString(workshop.folder().resolve("pit/mutations.xml"));
    return new Share(
        occurrences("<mutation detected='true'", report), occurrences("<mutation ", report));
  }

  private static long occurrences(String text, String report) {
    return Pattern.compile(text, Pattern.LITERAL).matcher(report).results().count();
  }
}
