package org.catwalk.benchmarks;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.catwalk.benchmarks.subjects.Basket;
import org.catwalk.benchmarks.subjects.Diary;
import org.catwalk.benchmarks.subjects.Wallet;
import org.catwalk.kit.Execution;

/** The time from typing the command to reading the report. */
final class Latency {
  private static final int RUNS = 7;
  private static final double TARGET_SECONDS = 1.5;

  private Latency() {}

  static void run(Bench bench) throws IOException, InterruptedException {
    bench.heading(
        "Default explore of ten-method classes with arguments, median of "
            + RUNS
            + " whole commands",
        "at most " + TARGET_SECONDS + " s");
    for (Class<?> subject : List.of(Wallet.class, Basket.class, Diary.class)) {
      List<Execution> runs = new ArrayList<>();
      for (int i = 0; i < RUNS; i++) {
        runs.add(bench.explore(subject));
      }
      runs.sort(Comparator.comparing(Execution::time));
      Execution median = runs.get(RUNS / 2);
      if (bench.reported(subject.getSimpleName(), median)) {
        JsonObject report = median.classes().get(0);
        boolean same = runs.stream().allMatch(run -> run.out().equals(median.out()));
        bench.figure(
            subject.getSimpleName(),
            median.seconds() <= TARGET_SECONDS && report.get("complete").getAsBoolean() && same,
            "%.2f s (%.2f to %.2f), %,d sequences%s",
            median.seconds(),
            runs.get(0).seconds(),
            runs.get(RUNS - 1).seconds(),
            report.getAsJsonObject("summary").get("executed").getAsLong(),
            same ? "" : ", but the reports differ");
      }
    }
  }
}
