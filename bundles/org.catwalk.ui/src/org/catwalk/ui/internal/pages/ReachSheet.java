package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Reach;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.results.Status;
import org.catwalk.ui.internal.look.Icon;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** The lines with branches that nothing took, then the sequences that only the search found. */
final class ReachSheet implements Sheet<ReachSheet.Entry> {
  /** A row that was reached has an icon of its own. */
  record Entry(String subject, String outcome, Detail detail, Optional<Icon> icon) {}

  @Override
  public List<Column<Entry>> columns() {
    return List.of(
        new Column<>("Sequence or line", 65, Column.Content.STATEMENTS, Entry::subject),
        new Column<>("Outcome", 35, Entry::outcome));
  }

  @Override
  public Rows<Entry> rows(Result result) {
    Reach reach = result.report().reach();
    List<Entry> entries = new ArrayList<>();
    for (Place place : new LinkedHashSet<>(reach.uncovered())) {
      int count = Collections.frequency(reach.uncovered(), place);
      Detail detail =
          new Detail(
              List.of(
                  "No sequence takes every way out of the conditions on this line. Either none can, or more Reach Effort or a value provider is needed."),
              List.of(),
              Optional.of(new SourceLink(place.className(), place.line())));
      entries.add(
          new Entry(
              FindingsSheet.location(place),
              count + (count == 1 ? " branch" : " branches") + " not covered",
              detail,
              Optional.empty()));
    }

    for (Row row : reach.rows()) {
      entries.add(
          new Entry(
              String.join(" ", row.sequence().statements()),
              row.outcome().display(),
              CycleSheet.detail(row),
              Optional.of(row.outcome().returned() ? Icon.RETURNED : Icon.THREW)));
    }
    return new Rows.Listed<>(entries);
  }

  @Override
  public Detail detail(Entry entry) {
    return entry.detail();
  }

  @Override
  public Optional<Image> icon(Entry entry) {
    return Optional.of(
        entry
            .icon()
            .map(Icon::image)
            .orElseGet(
                () ->
                    PlatformUI.getWorkbench()
                        .getSharedImages()
                        .getImage(ISharedImages.IMG_OBJS_WARN_TSK)));
  }

  @Override
  public String whyEmpty(Report report) {
    return report.status() == Status.COMPLETE
        ? "The cycles took every branch."
        : "The search follows the last cycle.";
  }
}
