package org.catwalk.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.benchmarks.suites.Suites;

/** Runs the benchmarks that are named, or all. The first argument is the project's folder. */
public final class Benchmarks {
  private interface Benchmark {
    void run(Bench bench) throws IOException, InterruptedException;
  }

  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Map<String, Benchmark> all = new LinkedHashMap<>();
    all.put("latency", Latency::run);
    all.put("faults", Faults::run);
    all.put("corpus", Corpus::run);
    all.put("throughput", Throughput::run);
    List<String> chosen = List.of(arguments).subList(1, arguments.length);
    boolean suites = chosen.indexOf("suites") == 0;
    if (!suites && !all.keySet().containsAll(chosen)) {
      System.err.println(
          "The benchmarks are " + String.join(", ", all.keySet()) + "; or, by itself, suites.");
      System.exit(2);
    }
    System.out.printf(
        "Java %s, %s, %d cores%n",
        Runtime.version(),
        System.getProperty("os.name"),
        Runtime.getRuntime().availableProcessors());
    Bench bench = new Bench(Path.of(arguments[0]));
    if (suites) {
      System.exit(Suites.run(bench.libraries(), chosen.subList(1, chosen.size())));
    }
    for (String name : chosen.isEmpty() ? all.keySet() : chosen) {
      all.get(name).run(bench);
    }
    System.out.printf("%nTargets missed: %d%n", bench.missed());
    System.exit(bench.missed() == 0 ? 0 : 1);
  }
}
