package org.catwalk.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.catwalk.benchmarks.suites.Libraries;
import org.catwalk.kit.Execution;

/** Runs CatWalk as a user would, and keeps the score. */
final class Bench {
  private final Path root;
  private int missed;

  Bench(Path root) {
    this.root = root;
  }

  Path root() {
    return root;
  }

  Path module() {
    return root.resolve("tests/org.catwalk.benchmarks");
  }

  Libraries libraries() {
    return new Libraries(root, module());
  }

  Execution explore(Class<?> subject, String... options) throws IOException, InterruptedException {
    return explore(subject.getName(), module().resolve("target/classes").toString(), options);
  }

  Execution explore(String target, String classPath, String... options)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(root.resolve("catwalk").toString(), "explore", target));
    command.addAll(List.of("--class-path", classPath, "--format", "json"));
    command.addAll(List.of(options));
    return Execution.of(new ProcessBuilder(command));
  }

  void heading(String title, String target) {
    System.out.printf("%n%s%nTarget: %s%n", title, target);
  }

  void figure(String subject, boolean met, String format, Object... values) {
    missed += met ? 0 : 1;
    System.out.printf(
        "  %-6s  %-18s %s%n",
        met ? "met" : "MISSED", subject, String.format(Locale.ROOT, format, values));
  }

  /** Counts a run that gave no report as a miss. */
  boolean reported(String subject, Execution run) {
    if (run.out().isEmpty()) {
      figure(subject, false, "no report: %s", run.err().lines().findFirst().orElse(""));
    }
    return !run.out().isEmpty();
  }

  int missed() {
    return missed;
  }
}
