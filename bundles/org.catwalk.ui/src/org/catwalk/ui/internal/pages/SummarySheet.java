package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;

/** The totals of the run, and what limited it. */
final class SummarySheet implements Sheet<SummarySheet.Measure> {
  record Measure(String name, String value, String meaning) {}

  @Override
  public List<Column<Measure>> columns() {
    return List.of(
        new Column<>("Measure", 25, Measure::name), new Column<>("Value", 75, Measure::value));
  }

  @Override
  public Rows<Measure> rows(Result result) {
    Report report = result.report();
    Summary summary = report.summary();
    List<Measure> measures = new ArrayList<>();
    measures.add(
        new Measure(
            "Outcomes",
            "%s nominal, %s exceptional"
                .formatted(Words.number(summary.nominal()), Words.number(summary.exceptions())),
            "A sequence is nominal when its last call returned, and exceptional when it threw."));
    measures.add(
        new Measure(
            "Verdicts",
            verdicts(summary),
            "A sequence passes when the oracle accepts or predicts its outcome, and fails when it shows a"
                + " finding. It is unchecked when nothing says what its outcome should be: click Validate to say."));
    if (result.request().settings().get(Settings.MODALITY).includes(Modality.VALIDATION)) {
      measures.add(
          new Measure(
              "Questions",
              Words.number(summary.questions())
                  + " raised, "
                  + Words.number(result.review().countOpen(Question.Kind.NEW))
                  + " open",
              "The Review page lists them. Answers are kept in "
                  + result.review().file().path()
                  + "."));
    }
    measures.add(
        new Measure(
            "Distinct tests",
            Words.number(summary.executed())
                + " of "
                + Words.number(summary.permutations())
                + " permutations",
            "The sequences that ran, against all orders of the operations and their partitions."));
    measures.add(
        new Measure(
            "Input population",
            Words.count(summary.samples(), "sample"),
            "The calls made to find the partitions, from each of which one input was picked."));
    measures.add(
        new Measure(
            "Branch coverage",
            coverage(summary),
            "Of the class and the classes nested in it. The Reach page lists the lines of the rest."));
    measures.add(
        new Measure(
            "Reach",
            Words.count(report.reach().executed(), "further sequence"),
            "Those that the search ran after the last cycle. They are no part of the other counts."));
    measures.add(
        new Measure(
            "Cycles",
            String.join("; ", report.cycles().stream().map(Words::number).toList()),
            "The sequences in each test cycle, from cycle 0."));
    report.notes().forEach(note -> measures.add(new Measure("Note", note, "")));
    return new Rows.Listed<>(measures);
  }

  @Override
  public Detail detail(Measure measure) {
    String text = measure.meaning().isEmpty() ? measure.value() : measure.meaning();
    return new Detail(List.of(text), List.of(), Optional.empty());
  }

  static String verdicts(Summary summary) {
    return "%s passed, %s failed, %s unchecked"
        .formatted(
            Words.number(summary.passed()),
            Words.number(summary.failed()),
            Words.number(summary.unchecked()));
  }

  private static String coverage(Summary summary) {
    int covered = summary.coveredBranches();
    int all = summary.branches();
    return all == 0
        ? "The class has no branches"
        : Words.number(covered) + " of " + Words.number(all) + " (" + 100L * covered / all + "%)";
  }
}
