package org.catwalk.benchmarks.suites;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.catwalk.kit.Execution;

/** Runs {@code generate} with its defaults on lists of classes, and scores what it writes. */
public final class Suites {
  private static final String MOCKITO = "org.mockito:mockito-core:5.14.2";

  /** Mockito's {@code verify}, or a fake's record compared with a list that names a method. */
  private static final Pattern VERIFICATION =
      Pattern.compile("\\bverify\\(|assertEquals\\([^;]*\"[^;]*\\.calls\\)");

  private final Path module;
  private final String launcher;
  private final Libraries libraries;
  private final Plan plan;
  private final List<String> pinning;
  private final Map<String, Score> peers;

  private Suites(Libraries libraries, Plan plan) throws IOException {
    this.libraries = libraries;
    this.plan = plan;
    module = libraries.module();
    launcher = libraries.root().resolve("catwalk").toString();
    pinning = plan.pinned() ? oneCore() : List.of();
    peers = Score.recorded(module.resolve("evosuite.tsv"));
  }

  /** Returns the exit status: 1 if a class could not be scored, 2 for wrong arguments. */
  public static int run(Libraries libraries, List<String> arguments)
      throws IOException, InterruptedException {
    Plan plan;
    try {
      plan = Plan.of(libraries.module(), arguments);
    } catch (IllegalArgumentException e) {
      System.err.printf("%s%n%s%n", e.getMessage(), Plan.USAGE);
      return 2;
    }
    Suites suites = new Suites(libraries, plan);
    boolean scored = true;
    for (Map.Entry<String, List<Subject>> list : plan.lists().entrySet()) {
      scored &= suites.tabulate(list.getKey(), list.getValue());
    }
    return scored ? 0 : 1;
  }

  /** The words that pin a command to the last core that this process may use; none if none can. */
  private static List<String> oneCore() throws IOException {
    if (Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .noneMatch(folder -> Files.isExecutable(Path.of(folder, "taskset")))) {
      return List.of();
    }
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("Cpus_allowed_list:"))
        .flatMap(line -> Stream.of("taskset", "-c", line.replaceFirst(".*\\D", "")))
        .toList();
  }

  private boolean tabulate(String list, List<Subject> subjects) throws InterruptedException {
    Table table =
        new Table(
            "List `%s`, generated on %s%s. EvoSuite's figures, if any, are in brackets."
                .formatted(
                    list,
                    pinning.isEmpty() ? "all cores" : "one core",
                    withMockito(list) ? " with Mockito" : ""));
    boolean scored = true;
    for (Subject subject : subjects) {
      try {
        table.add(measure(list, subject));
      } catch (IOException | RuntimeException e) {
        table.addFailure(subject.name(), e.toString().lines().findFirst().orElse(""));
        scored = false;
      }
    }
    table.finish();
    return scored;
  }

  /** A list of the benchmark's own classes has their sources in a folder of its name. */
  private Path sourcesOf(String list) {
    return module.resolve("lists/" + list);
  }

  private boolean withMockito(String list) {
    return plan.mockito() && Files.isDirectory(sourcesOf(list));
  }

  private List<String> classPath(String list, Subject subject, Workshop workshop)
      throws IOException, InterruptedException {
    List<String> entries = new ArrayList<>(libraries.jars(subject.coordinates()));
    if (Files.isDirectory(sourcesOf(list))) {
      Path classes = workshop.subfolder("classes");
      String processors = Workshop.path(entries);
      workshop.compile(sourcesOf(list), entries, classes, "-g", "-processorpath", processors);
      entries.add(0, classes.toString());
    }
    if (withMockito(list)) {
      entries.addAll(libraries.jars(MOCKITO));
    }
    return entries;
  }

  private Result measure(String list, Subject subject) throws IOException, InterruptedException {
    Workshop workshop =
        Workshop.emptied(module.resolve("target/suites/" + list + "/" + subject.name()));
    List<String> classPath = classPath(list, subject, workshop);
    Path tests = workshop.subfolder("tests");
    // The launcher rebuilds after a change to the sources, which must not be timed.
    workshop.require("launcher", List.of(launcher, "--version"));
    List<String> command = new ArrayList<>(pinning);
    command.addAll(List.of(launcher, "generate", subject.className(), "--format", "json"));
    command.addAll(List.of("--class-path", Workshop.path(classPath), "--output", tests.toString()));
    Execution run = Execution.of(new ProcessBuilder(command).directory(workshop.folder().toFile()));
    Files.writeString(workshop.folder().resolve("report.json"), run.out());
    Files.writeString(workshop.folder().resolve("generate.log"), run.err());
    if (run.status() > 1 || run.out().isEmpty()) {
      throw workshop.failure("generate");
    }
    long errors =
        Execution.objects(run.classes().get(0), "findings").stream()
            .filter(finding -> finding.get("severity").getAsString().equals("error"))
            .count();
    Score score =
        new Scorer(libraries, workshop, subject.className(), classPath, tests)
            .score(run.seconds(), plan.mutate());
    Optional<Score> peer = Optional.ofNullable(peers.get(subject.className()));
    return new Result(subject.name(), score, verifying(tests), errors, peer);
  }

  private static long verifying(Path tests) throws IOException {
    long count = 0;
    for (Path file : Workshop.files(tests, ".java")) {
      Stream<String> bodies = Stream.of(Files.readString(file).split("@Test\\b")).skip(1);
      count += bodies.filter(VERIFICATION.asPredicate()).count();
    }
    return count;
  }
}
