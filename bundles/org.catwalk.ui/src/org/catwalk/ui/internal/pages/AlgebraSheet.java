package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;

/** Each operation's part in the algebra, with a sequence that shows why. */
final class AlgebraSheet implements Sheet<Operation> {
  @Override
  public List<Column<Operation>> columns() {
    return List.of(
        new Column<>("Operation", 21, operation -> operation.member().signature()),
        new Column<>("Kind", 13, AlgebraSheet::kind),
        new Column<>(
            "Partitions",
            11,
            Column.Content.NUMBER,
            operation -> Words.number(operation.partitions())),
        new Column<>("Boundaries", 21, operation -> String.join("; ", operation.boundaries())),
        new Column<>("Shown By", 34, Column.Content.STATEMENTS, AlgebraSheet::evidence));
  }

  @Override
  public Rows<Operation> rows(Result result) {
    return new Rows.Listed<>(
        result.report().operations().stream()
            .sorted(Comparator.comparing(Operation::kind))
            .toList());
  }

  @Override
  public Detail detail(Operation operation) {
    List<String> remarks = new ArrayList<>();
    remarks.add(operation.member().signature() + " " + meaning(operation.kind()));
    String problem = operation.problem();
    if (problem != null) {
      remarks.add("Problem: " + problem);
    }
    operation.boundaries().forEach(boundary -> remarks.add("Boundary: " + boundary));
    Sequence witness = operation.witness();
    return new Detail(
        remarks,
        witness == null ? List.of() : witness.statements(),
        SourceLink.to(operation.member()));
  }

  private static String kind(Operation operation) {
    return operation.kind() == Operation.Kind.METHOD ? "not called" : Words.of(operation.kind());
  }

  private static String evidence(Operation operation) {
    Sequence witness = operation.witness();
    if (witness != null) {
      return new Briefs().of(witness);
    }
    return Objects.toString(operation.problem(), "");
  }

  private static String meaning(Operation.Kind kind) {
    return switch (kind) {
      case START -> "is a start: sequences begin with it.";
      case PRIMITIVE -> "is a primitive: it reaches a state that no earlier sequence reached.";
      case TRANSFORMER -> "is a transformer: it changes the state, but only to one reached before.";
      case OBSERVER -> "is an observer: it never changed the state.";
      case METHOD -> "has not been called.";
    };
  }
}
