package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Sequences;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Words;
import org.catwalk.ui.internal.look.Icon;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.swt.graphics.Image;

/** The sequences of one test cycle. */
record CycleSheet(int cycle) implements Sheet<CycleSheet.Numbered> {
  record Numbered(long number, Row row) {}

  /** Each answer may change the verdicts of rows that were read before. */
  private record CycleRows(Sequences sequences, int cycle, long size, int revision)
      implements Rows<Numbered> {
    @Override
    public List<Numbered> get(long first, int count) {
      List<Numbered> numbered = new ArrayList<>();
      for (Row row : sequences.rows(cycle, first, count)) {
        numbered.add(new Numbered(first + numbered.size() + 1, row));
      }
      return numbered;
    }

    @Override
    public boolean continues(Rows<Numbered> earlier) {
      return earlier instanceof CycleRows rows
          && rows.sequences == sequences
          && rows.revision == revision
          && rows.size <= size;
    }
  }

  @Override
  public List<Column<Numbered>> columns() {
    Briefs briefs = new Briefs();
    return List.of(
        new Column<>("#", 1, Column.Content.POSITION, entry -> Words.number(entry.number())),
        new Column<>(
            "Sequence",
            35 + 5 * cycle,
            Column.Content.STATEMENTS,
            entry -> briefs.of(entry.row().sequence())),
        new Column<>("Outcome", 32, entry -> entry.row().outcome().display()),
        new Column<>("Verdict", 13, entry -> Words.of(entry.row().verdict())));
  }

  @Override
  public Rows<Numbered> rows(Result result) {
    return new CycleRows(
        result.sequences(), cycle, result.report().cycles().get(cycle), result.review().revision());
  }

  @Override
  public Detail detail(Numbered entry) {
    return detail(entry.row());
  }

  static Detail detail(Row row) {
    return new Detail(
        List.of("Outcome: " + row.outcome().display()),
        row.sequence().statements(),
        SourceLink.to(row.sequence().last().member()));
  }

  @Override
  public Optional<Image> icon(Numbered entry) {
    Icon icon =
        switch (entry.row().verdict()) {
          case PASSED -> Icon.PASSED;
          case FAILED -> Icon.PAW;
          case UNCHECKED -> entry.row().outcome().returned() ? Icon.RETURNED : Icon.THREW;
        };
    return Optional.of(icon.image());
  }

  @Override
  public String whyEmpty(Report report) {
    return report.status() == Status.COMPLETE
        ? "No sequence was left to extend."
        : "No sequence of this cycle has run.";
  }
}
