package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.sequence.Member;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** The starts and methods, and the public members that were left out. */
final class ProtocolSheet implements Sheet<ProtocolSheet.Entry> {
  record Entry(Member member, String role, String remark) {}

  @Override
  public List<Column<Entry>> columns() {
    return List.of(
        new Column<>("Operation", 30, entry -> entry.member().signature()),
        new Column<>("Role", 12, Entry::role),
        new Column<>("Result", 18, entry -> entry.member().typing().result().source()),
        new Column<>("Remark", 40, Entry::remark));
  }

  @Override
  public Rows<Entry> rows(Result result) {
    List<Entry> entries = new ArrayList<>();
    for (Operation operation : result.report().operations()) {
      String problem = operation.problem();
      entries.add(new Entry(operation.member(), role(operation), problem == null ? "" : problem));
    }
    for (Report.Skipped skipped : result.report().skipped()) {
      entries.add(new Entry(skipped.member(), "skipped", skipped.reason()));
    }
    return new Rows.Listed<>(entries);
  }

  @Override
  public Detail detail(Entry entry) {
    Member member = entry.member();
    List<String> remarks = new ArrayList<>(List.of(member.signature()));
    remarks.add("Declared in " + member.declarer() + ".");
    if (!entry.remark().isEmpty()) {
      remarks.add("Remark: " + entry.remark());
    }
    return new Detail(remarks, List.of(), SourceLink.to(member));
  }

  @Override
  public Optional<Image> icon(Entry entry) {
    if (entry.remark().isEmpty()) {
      return Optional.of(
          JavaUI.getSharedImages().getImage(org.eclipse.jdt.ui.ISharedImages.IMG_OBJS_PUBLIC));
    }
    String key =
        entry.role().equals("skipped")
            ? ISharedImages.IMG_OBJS_INFO_TSK
            : ISharedImages.IMG_OBJS_WARN_TSK;
    return Optional.of(PlatformUI.getWorkbench().getSharedImages().getImage(key));
  }

  private static String role(Operation operation) {
    if (operation.member().kind() == Member.Kind.CONSTANT) {
      return "constant";
    }
    return operation.kind() == Operation.Kind.START ? "start" : "method";
  }
}
