package org.catwalk.benchmarks;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.benchmarks.suites.Subject;
import org.catwalk.kit.Execution;

/** Classes of well-known libraries, which the list {@code open} names and Maven fetches. */
final class Corpus {
  private Corpus() {}

  static void run(Bench bench) throws IOException, InterruptedException {
    bench.heading(
        "Real classes, default explore", "completes, and calls each public method or says why not");
    for (Subject subject : Subject.listed(bench.module(), "open")) {
      measure(bench, subject, bench.libraries().jars(subject.coordinates()));
    }
  }

  private static void measure(Bench bench, Subject subject, List<String> jars)
      throws IOException, InterruptedException {
    String name = subject.name();
    String target = subject.className();
    Execution run = bench.explore(target, String.join(File.pathSeparator, jars));
    if (!bench.reported(name, run)) {
      return;
    }
    JsonObject report = run.classes().get(0);
    List<String> unaccounted = publicMethods(target, jars);
    int methods = unaccounted.size();
    int called = 0;
    for (JsonObject operation : Execution.objects(report, "operations")) {
      boolean ran = operation.get("partitions").getAsInt() > 0;
      if ((ran || !operation.get("problem").isJsonNull())
          && unaccounted.remove(shape(operation))
          && ran) {
        called++;
      }
    }
    Execution.objects(report, "skipped").forEach(skipped -> unaccounted.remove(shape(skipped)));
    JsonObject branches = report.getAsJsonObject("summary").getAsJsonObject("branches");
    bench.figure(
        name,
        report.get("complete").getAsBoolean() && unaccounted.isEmpty(),
        "%5.1f s; of %2d methods %2d called, %2d explained; %s of %s branches; %d findings%s",
        run.seconds(),
        methods,
        called,
        methods - called - unaccounted.size(),
        branches.get("covered"),
        branches.get("total"),
        report.getAsJsonArray("findings").size(),
        unaccounted.isEmpty() ? "" : "; silent on " + unaccounted);
  }

  /** A name and a number of parameters, such as {@code add/2}. */
  private static String shape(JsonObject member) {
    String[] words = member.get("signature").getAsString().split("[(,)]");
    return words[0] + "/" + (words.length - 1);
  }

  /** By reflection, so that the count owes nothing to CatWalk's own reading of the class. */
  private static List<String> publicMethods(String target, List<String> jars) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String jar : jars) {
      urls.add(Path.of(jar).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      return Stream.of(loader.loadClass(target).getMethods())
          .filter(method -> method.getDeclaringClass() != Object.class && !method.isSynthetic())
          .map(method -> method.getName() + "/" + method.getParameterCount())
          .collect(Collectors.toCollection(ArrayList::new));
    } catch (ClassNotFoundException e) {
      throw new IOException(target + " is not in " + jars, e);
    }
  }
}
