package org.catwalk.engine.guard;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Outcome;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.settings.Settings;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;

/** Runs snippets in a real worker, each as a method of one class, and tells how each ended. */
record Probe(Report report, Map<String, Outcome> outcomes) {
  private static final String HEAD =
      """
      import java.io.*;
      import java.net.*;
      import java.nio.*;
      import java.nio.channels.*;
      import java.nio.file.*;
      import java.nio.file.attribute.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.function.*;
      public class Probed {
      """;

  /** A snippet is a method's body, and its outcome is found under that text. */
  static Probe run(Path folder, String members, List<String> snippets) throws Exception {
    StringBuilder source = new StringBuilder(HEAD).append(members);
    for (int i = 0; i < snippets.size(); i++) {
      String type = snippets.get(i).contains("return ") ? "Object" : "void";
      source.append(
          "public %s m%d() throws Exception { %s }\n".formatted(type, i, snippets.get(i)));
    }
    Subjects.compile(folder, source + "}");
    // The property lets the same tests try a worker on another Java.
    Path home = Path.of(System.getProperty("catwalk.worker.home", Jvm.current().home().toString()));
    Settings settings =
        Settings.of(
            Map.of("depth", "1", "probe-depth", "1", "call-timeout", "60", "reach", "false"));
    Request request =
        new Request("Probed", List.of(folder), List.of(), settings, new Jvm(home, List.of(), null));
    try (Runner runner = new Runner();
        Result result = runner.run(request, Monitor.NONE)) {
      Map<String, Outcome> outcomes = new LinkedHashMap<>();
      for (Row row : result.sequences().rows(1, 0, snippets.size())) {
        int index = Integer.parseInt(row.sequence().last().member().name().substring(1));
        outcomes.put(snippets.get(index), row.outcome());
      }
      assertEquals(Set.copyOf(snippets), outcomes.keySet());
      return new Probe(result.report(), outcomes);
    }
  }

  /** The methods, such as {@code m3()}, that have a finding of this kind. */
  Set<String> membersWith(FindingKind kind) {
    return report.findings().stream()
        .filter(finding -> finding.kind() == kind)
        .map(Finding::member)
        .collect(Collectors.toSet());
  }

  static String literal(Path path) {
    return '"' + path.toString().replace("\\", "\\\\") + '"';
  }
}
