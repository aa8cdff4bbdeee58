package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.settings.Settings;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;

/** A class that a real worker has explored, with the first rows of each cycle. */
record Explored(String source, Report report, List<List<Row>> cycles) {
  private static final int ROWS_KEPT = 20_000;
  private static final String IMPORTS =
      "import java.io.*; import java.math.*; import java.time.*; import java.util.*;"
          + " import java.util.concurrent.*; import java.util.concurrent.atomic.*; ";

  /** Explores the source's public class. Each setting is written {@code key=value}. */
  static Explored of(Path folder, String source, String... settings) throws Exception {
    Subjects.compile(folder, IMPORTS + source);
    Matcher name =
        Pattern.compile("public (?:\\w+ )*?(?:class|enum|record|interface) (\\w+)").matcher(source);
    assertTrue(name.find());
    return compiled(folder, name.group(1), source, settings);
  }

  static Explored compiled(Path folder, String target, String source, String... settings)
      throws Exception {
    try (Runner runner = new Runner();
        Result result = runner.run(request(folder, target, settings), Monitor.NONE)) {
      List<List<Row>> cycles = new ArrayList<>();
      for (int cycle = 0; cycle < result.report().cycles().size(); cycle++) {
        cycles.add(result.sequences().rows(cycle, 0, ROWS_KEPT));
      }
      return new Explored(source, result.report(), cycles);
    }
  }

  static Request request(Path folder, String target, String... settings) throws Exception {
    Map<String, String> texts = new HashMap<>();
    for (String setting : settings) {
      texts.put(setting.split("=")[0], setting.split("=")[1]);
    }
    return new Request(target, List.of(folder), List.of(folder), Settings.of(texts), Jvm.current());
  }

  /** A row without its variable's name: {@code new Till().add(1).total() -> 1}. */
  static String brief(Row row) {
    String calls =
        row.sequence().statements().stream()
            .map(
                statement ->
                    statement
                        .replaceFirst("^[^(]* = ", "")
                        .replaceFirst("^[a-z]\\w*\\.", ".")
                        .replaceFirst(";$", ""))
            .collect(Collectors.joining());
    return calls + " -> " + row.outcome().display();
  }

  /** The rows of a cycle whose calls begin with this text, with that text taken off. */
  List<String> rows(int cycle, String prefix) {
    return cycles.get(cycle).stream()
        .map(Explored::brief)
        .filter(row -> row.startsWith(prefix))
        .map(row -> row.substring(prefix.length()))
        .toList();
  }

  Operation operation(String signature) {
    return report.operations().stream()
        .filter(operation -> operation.member().signature().equals(signature))
        .findFirst()
        .orElseThrow();
  }

  List<String> signatures() {
    return report.operations().stream().map(operation -> operation.member().signature()).toList();
  }

  Finding finding(String member) {
    return report.findings().stream()
        .filter(finding -> finding.member().equals(member))
        .findFirst()
        .orElseThrow();
  }

  /**
   * The findings must be just those that the source marks with comments such as {@code //! crash}.
   */
  Explored assertFindingsAsMarked() {
    List<String> lines = source.lines().toList();
    List<String> expected = new ArrayList<>();
    for (String line : lines) {
      if (line.contains("//! ")) {
        expected.add(line.substring(line.indexOf("//! ") + 4) + " at " + line.strip());
      }
    }
    Stream<String> actual =
        report.findings().stream()
            .map(
                finding ->
                    finding.kind().id()
                        + " at "
                        + lines.get(Math.max(0, finding.place().line() - 1)).strip());
    assertEquals(
        expected.stream().sorted().collect(Collectors.joining("\n")),
        actual.sorted().collect(Collectors.joining("\n")),
        () -> report.findings().toString());
    assertEquals(Status.COMPLETE, report.status());
    return this;
  }
}
