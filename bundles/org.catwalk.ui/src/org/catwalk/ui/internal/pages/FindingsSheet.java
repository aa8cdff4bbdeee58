package org.catwalk.ui.internal.pages;

import java.util.List;
import java.util.Optional;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Severity;
import org.catwalk.engine.results.Status;
import org.catwalk.ui.internal.look.Icon;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** One row for each cause of trouble. */
final class FindingsSheet implements Sheet<Finding> {
  @Override
  public List<Column<Finding>> columns() {
    return List.of(
        new Column<>("Kind", 19, finding -> finding.kind().id()),
        new Column<>("Operation", 18, Finding::member),
        new Column<>("Message", 43, Finding::message),
        new Column<>("Location", 20, finding -> location(finding.place())));
  }

  @Override
  public Rows<Finding> rows(Result result) {
    return new Rows.Listed<>(result.report().findings());
  }

  @Override
  public Detail detail(Finding finding) {
    Place place = finding.place();
    return new Detail(
        List.of(finding.message()),
        finding.statements(),
        Optional.of(new SourceLink(place.className(), place.line())));
  }

  @Override
  public Optional<Image> icon(Finding finding) {
    return Optional.of(
        finding.severity() == Severity.NOTE
            ? PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_INFO_TSK)
            : Icon.PAW.image());
  }

  @Override
  public String whyEmpty(Report report) {
    return report.status() == Status.COMPLETE
        ? "No sequence crashed, hung or broke the rules of equals, hashCode, compareTo or toString."
        : "Nothing was found in the sequences that have run.";
  }

  static String location(Place place) {
    String file = place.file().substring(place.file().lastIndexOf('/') + 1);
    return place.line() > 0 ? file + ":" + place.line() : file;
  }
}
