package org.catwalk.benchmarks;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import org.catwalk.benchmarks.subjects.Careless;
import org.catwalk.benchmarks.subjects.Chain;
import org.catwalk.benchmarks.subjects.Drone;
import org.catwalk.benchmarks.subjects.Editor;
import org.catwalk.benchmarks.subjects.Life;
import org.catwalk.benchmarks.subjects.Pantry;
import org.catwalk.benchmarks.subjects.Ring;
import org.catwalk.kit.Execution;
import org.catwalk.kit.PlainExplorer;

/** CatWalk goes one cycle deeper than the plain explorer, which is ten times the work. */
final class Throughput {
  private static final int DEPTH = 8;

  private Throughput() {}

  static void run(Bench bench) throws IOException, InterruptedException {
    bench.heading(
        "EXHAUSTIVE exploration of ten-method classes, whole processes",
        "depth 8 with --heap 512m in no more time than the plain explorer needs for depth 7, with equal counts");
    for (Class<?> subject :
        List.of(
            Drone.class,
            Ring.class,
            Careless.class,
            Editor.class,
            Pantry.class,
            Chain.class,
            Life.class)) {
      String name = subject.getSimpleName();
      Execution plain = plain(subject);
      Execution fast =
          bench.explore(
              subject, "--strategy", "exhaustive", "--depth", "" + DEPTH, "--heap", "512m");
      if (bench.reported(name + " (plain)", plain) && bench.reported(name, fast)) {
        compare(bench, name, plain, fast);
      }
    }
  }

  /** It keeps everything, so it gets most of the machine's memory. */
  private static Execution plain(Class<?> subject) throws IOException, InterruptedException {
    return Execution.of(
        new ProcessBuilder(
            Execution.java(
                "-XX:MaxRAMPercentage=60",
                "-cp",
                System.getProperty("java.class.path"),
                PlainExplorer.class.getName(),
                subject.getName(),
                "EXHAUSTIVE",
                "" + (DEPTH - 1))));
  }

  private static void compare(Bench bench, String name, Execution plain, Execution fast) {
    JsonObject report = fast.classes().get(0);
    List<Long> cycles =
        report.getAsJsonArray("cycles").asList().stream().map(JsonElement::getAsLong).toList();
    boolean complete = report.get("complete").getAsBoolean() && cycles.size() == DEPTH + 1;
    if (!complete || !cycles.subList(0, DEPTH).toString().equals(plain.out().strip())) {
      bench.figure(
          name, false, "cycles %s, but the plain explorer's are %s", cycles, plain.out().strip());
      return;
    }
    long executed = cycles.stream().mapToLong(Long::longValue).sum();
    long plainly = executed - cycles.get(DEPTH);
    bench.figure(
        name,
        fast.seconds() <= plain.seconds(),
        "%,11d in %5.1f s; plain %,10d in %5.1f s; %5.1f times the throughput",
        executed,
        fast.seconds(),
        plainly,
        plain.seconds(),
        executed / fast.seconds() / (plainly / plain.seconds()));
  }
}
