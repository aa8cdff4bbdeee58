package org.catwalk.cli.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Sequence;

/** The pages of the text report that list operations. */
final class OperationPages {
  private static final int LONGEST_BAR = 30;

  private final Page page;
  private final Report report;

  OperationPages(Page page, Report report) {
    this.page = page;
    this.report = report;
  }

  void protocol() throws IOException {
    page.heading("Protocol Analysis");
    List<List<String>> starts = new ArrayList<>();
    List<List<String>> methods = new ArrayList<>();
    for (Operation operation : report.operations()) {
      String problem = operation.problem();
      (operation.kind() == Operation.Kind.START ? starts : methods)
          .add(List.of(operation.member().signature(), problem == null ? "" : problem));
    }
    List<List<String>> skipped = new ArrayList<>();
    for (Report.Skipped member : report.skipped()) {
      skipped.add(List.of(member.member().signature(), member.reason()));
    }
    group(report.isEnum() ? "Constants" : "Starts", starts);
    group("Methods", methods);
    group("Left out", skipped);
  }

  void algebra() throws IOException {
    page.heading("Algebraic Analysis");
    group("Primitives", witnesses(Operation.Kind.PRIMITIVE));
    group("Transformers", witnesses(Operation.Kind.TRANSFORMER));
    group("Observers", witnesses(Operation.Kind.OBSERVER));
    group("Not called", witnesses(Operation.Kind.METHOD));
  }

  private List<List<String>> witnesses(Operation.Kind kind) {
    List<List<String>> rows = new ArrayList<>();
    for (Operation operation : report.operations()) {
      if (operation.kind() == kind) {
        Sequence witness = operation.witness();
        String why = witness == null ? "" : String.join(" ", witness.statements());
        rows.add(List.of(operation.member().signature(), why));
      }
    }
    return rows;
  }

  void histogram() throws IOException {
    page.heading("Histogram Analysis");
    long most = 1;
    for (Operation operation : report.operations()) {
      most = Math.max(most, operation.partitions());
    }
    List<List<String>> partitions = new ArrayList<>();
    for (Operation operation : report.operations()) {
      String edges = String.join(", ", operation.boundaries());
      partitions.add(
          List.of(
              operation.member().signature(),
              Words.number(operation.partitions()),
              bar(operation.partitions(), most),
              edges.isEmpty() ? "" : "edges: " + edges));
    }
    group("Partitions of each operation", partitions);
    group("Partitions by number of samples", sizes());
  }

  /** In ranges that double, since a run can have dozens of different sizes. */
  private List<List<String>> sizes() {
    Map<Integer, Long> ranges = new TreeMap<>();
    for (Report.PartitionSize size : report.partitionSizes()) {
      int low = Integer.highestOneBit(size.samples());
      ranges.put(low, ranges.getOrDefault(low, 0L) + size.partitions());
    }
    List<List<String>> rows = new ArrayList<>();
    for (Map.Entry<Integer, Long> range : ranges.entrySet()) {
      int low = range.getKey();
      rows.add(
          List.of(
              low <= 1
                  ? Words.number(low)
                  : Words.number(low) + " to " + Words.number(2L * low - 1),
              Words.number(range.getValue()),
              bar(range.getValue(), Collections.max(ranges.values()))));
    }
    return rows;
  }

  /** One mark for each, unless that would not fit. */
  private static String bar(long value, long most) {
    return "#".repeat((int) Math.ceil((double) value * LONGEST_BAR / Math.max(most, LONGEST_BAR)));
  }

  private void group(String title, List<List<String>> rows) throws IOException {
    if (!rows.isEmpty()) {
      page.line(1, title);
      page.table(2, rows);
    }
  }
}
