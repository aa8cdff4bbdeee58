package org.catwalk.cli.report;

import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Reach;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/** The report for people: the result pages in order, with the findings last, where the eye is. */
final class TextReporter implements Reporter {
  private static final int ROWS_SHOWN = 5;

  private final Page page;
  private final boolean allRows;
  private boolean begun;

  TextReporter(Writer out, boolean allRows) {
    this.page = new Page(out);
    this.allRows = allRows;
  }

  @Override
  public void add(Result result, @Nullable Delivery delivery) throws IOException {
    Report report = result.report();
    Settings settings = result.request().settings();
    Modality modality = settings.get(Settings.MODALITY);
    boolean explored = modality.includes(Modality.EXPLORATION);
    if (begun) {
      page.line(0, "");
    }
    begun = true;
    String cycles =
        ", " + settings.get(Settings.STRATEGY) + ", depth " + settings.get(Settings.DEPTH);
    page.line(0, report.className() + " (" + report.convention() + (explored ? cycles : "") + ")");
    OperationPages operations = new OperationPages(page, report);
    operations.protocol();
    if (modality.includes(Modality.SIMULATION)) {
      operations.algebra();
    }
    if (explored) {
      for (int cycle = 0; cycle < report.cycles().size(); cycle++) {
        cycle(result, cycle);
      }
      reach(report.reach());
      operations.histogram();
      summary(report.summary());
    }
    if (modality.includes(Modality.VALIDATION)) {
      new OraclePage(page, result).write(allRows ? Integer.MAX_VALUE : ROWS_SHOWN);
    }
    notes(report);
    if (explored || !report.findings().isEmpty()) {
      findings(report.findings());
    }
    if (delivery != null) {
      new SuitePage(page, delivery).write();
    }
  }

  private void cycle(Result result, int cycle) throws IOException {
    long count = result.report().cycles().get(cycle);
    page.heading("Test Cycle #" + cycle + ": " + Words.count(count, "sequence"));
    if (allRows || count <= ROWS_SHOWN) {
      Rows.all(result, cycle, this::row);
      return;
    }
    // Spread out, because neighbours differ only in their last argument.
    for (int i = 0; i < ROWS_SHOWN; i++) {
      for (Row row : result.sequences().rows(cycle, (count - 1) * i / (ROWS_SHOWN - 1), 1)) {
        row(row);
      }
    }
    page.line(1, "and " + Words.number(count - ROWS_SHOWN) + " more; --sequences lists them all");
  }

  private void reach(Reach reach) throws IOException {
    if (reach.executed() > 0) {
      page.heading(
          "Reach: "
              + Words.count(reach.executed(), "sequence")
              + ", of which "
              + reach.rows().size()
              + " took new branches");
    }
    for (Row row :
        allRows
            ? reach.rows()
            : reach.rows().subList(0, Math.min(ROWS_SHOWN, reach.rows().size()))) {
      row(row);
    }
    if (!allRows && reach.rows().size() > ROWS_SHOWN) {
      page.line(
          1, "and " + (reach.rows().size() - ROWS_SHOWN) + " more; --sequences lists them all");
    }
    if (!reach.uncovered().isEmpty()) {
      page.heading("Uncovered branches: " + reach.uncovered().size());
      for (Place place : new LinkedHashSet<>(reach.uncovered())) {
        int count = Collections.frequency(reach.uncovered(), place);
        page.line(1, place.file() + ":" + place.line() + (count > 1 ? " (" + count + ")" : ""));
      }
    }
  }

  private void row(Row row) throws IOException {
    String verdict = row.verdict() == Verdict.UNCHECKED ? "" : "  " + row.verdict();
    String statements = String.join(" ", row.sequence().statements());
    page.line(1, (statements + "  // " + row.outcome().display() + verdict).strip());
  }

  private void summary(Summary summary) throws IOException {
    page.heading("Test Summary");
    String outcomes =
        Words.number(summary.nominal())
            + " nominal, "
            + Words.number(summary.exceptions())
            + " exceptional";
    String verdicts =
        String.join(
            ", ",
            Words.number(summary.passed()) + " passed",
            Words.number(summary.failed()) + " failed",
            Words.number(summary.unchecked()) + " unchecked");
    String population =
        Words.number(summary.permutations())
            + " permutations, "
            + Words.count(summary.samples(), "input sample");
    page.table(
        1,
        List.of(
            List.of("Executed", Words.count(summary.executed(), "sequence") + ": " + outcomes),
            List.of("Verdicts", verdicts),
            List.of("Picked from", population),
            List.of(
                "Branches", summary.coveredBranches() + " of " + summary.branches() + " covered")));
  }

  private void notes(Report report) throws IOException {
    boolean complete = report.status() == Status.COMPLETE;
    if (!complete || !report.notes().isEmpty()) {
      page.heading(complete ? "Notes" : "Incomplete: stopped by " + Words.of(report.status()));
    }
    for (String note : report.notes()) {
      page.line(1, note);
    }
  }

  private void findings(List<Finding> findings) throws IOException {
    page.heading("Findings: " + (findings.isEmpty() ? "none" : findings.size()));
    for (Finding finding : findings) {
      Place place = finding.place();
      page.line(
          1,
          String.join(
              ": ",
              place.line() > 0 ? place.file() + ":" + place.line() : place.file(),
              Words.of(finding.severity()),
              finding.kind().id() + " in " + finding.member(),
              finding.message()));
      for (String statement : finding.statements()) {
        page.line(3, statement);
      }
    }
  }
}
