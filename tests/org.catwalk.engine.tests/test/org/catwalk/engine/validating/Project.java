package org.catwalk.engine.validating;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.settings.Settings;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;

/** A folder with one class that changes between validations, and its oracle. */
final class Project {
  private static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.math.*; import java.time.*; ";

  private final Path folder;
  private final Map<String, String> settings = new HashMap<>(Map.of("modality", "validation"));
  private String target = "";
  private Path classes;
  private int versions;

  /** A finished run, with its rows as they were after the replies. */
  record Run(Report report, List<Row> rows, Review review) {
    List<String> questions() {
      return review.questions().stream()
          .filter(question -> question.kind() == Question.Kind.NEW)
          .map(question -> question.entry().sequence() + " -> " + question.entry().outcome())
          .toList();
    }

    List<Finding> findings() {
      return report.findings().stream()
          .filter(finding -> finding.kind() == FindingKind.ORACLE_MISMATCH)
          .toList();
    }

    /** Each as its member, the names of its calls, and its message. */
    List<String> mismatches() {
      return findings().stream()
          .map(
              finding ->
                  finding.member()
                      + " "
                      + finding.sequence().calls().stream()
                          .skip(1)
                          .map(call -> call.member().name())
                          .toList()
                      + " "
                      + finding.message())
          .toList();
    }

    Run assertQuiet() {
      assertEquals(List.of(), questions());
      assertEquals(List.of(), mismatches());
      assertEquals(List.of(), review.open(Question.Kind.STALE));
      assertEquals(0, report.summary().failed());
      assertTrue(report.summary().passed() > 0);
      return this;
    }

    Run assertAllPassed() {
      assertEquals(report.summary().executed(), report.summary().passed());
      return this;
    }
  }

  /** What a user does with a run's questions. */
  interface Reviewer {
    void review(Review review) throws Exception;
  }

  Project(Path folder) {
    this.folder = folder;
    classes = folder;
  }

  /** Each is written {@code key=value}. */
  Project set(String... pairs) {
    for (String pair : pairs) {
      settings.put(pair.split("=")[0], pair.split("=")[1]);
    }
    return this;
  }

  /** The first source's class is the target. */
  Project code(String... sources) throws IOException {
    classes =
        Subjects.compile(
            folder.resolve("v" + versions++),
            Stream.of(sources).map(source -> IMPORTS + source).toArray(String[]::new));
    target =
        sources[0].replaceFirst("(?s).*?public (?:final )?(?:class|enum|record) (\\w+).*", "$1");
    return this;
  }

  Path oracle() {
    return folder.resolve("oracles").resolve(target + ".oracle");
  }

  Run validate() throws Exception {
    return validate(review -> {});
  }

  Run acceptAll() throws Exception {
    return validate(review -> review.answer(review.open(Question.Kind.NEW), Reply.ACCEPT));
  }

  Run validate(Reviewer reviewer) throws Exception {
    Request request =
        new Request(
            target,
            List.of(classes),
            List.of(),
            Settings.of(settings).with(Settings.REACH, "false"),
            Jvm.current(),
            folder.resolve("oracles"),
            null);
    try (Runner runner = new Runner();
        Result result = runner.run(request, Monitor.NONE)) {
      reviewer.review(result.review());
      Report report = result.report();
      List<Row> rows = new ArrayList<>();
      for (int cycle = 0; cycle < report.cycles().size(); cycle++) {
        rows.addAll(result.sequences().rows(cycle, 0, Integer.MAX_VALUE));
      }
      assertEquals(Status.COMPLETE, report.status());
      assertEquals(
          report.summary().passed(),
          rows.stream().filter(row -> row.verdict() == Verdict.PASSED).count());
      assertEquals(
          report.summary().failed(),
          rows.stream().filter(row -> row.verdict() == Verdict.FAILED).count());
      return new Run(report, rows, result.review());
    }
  }
}
