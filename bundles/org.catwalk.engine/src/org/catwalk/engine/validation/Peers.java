package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.partition.Partitioning;
import org.catwalk.engine.partition.Sample;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Keeps an oracle good while the code's branches change. A refactoring can give a partition another
 * representative, or split it; so a known member is run in place of an unknown one, and an answer
 * covers those members that are likeliest to be split off.
 */
final class Peers {
  private static final int SIMPLEST_FEW = 3;

  /** With more parameters than this, the simplest values of each would swamp the file. */
  private static final int FEW_PARAMETERS = 2;

  private final Judge judge;
  private final Lane lane;
  private final Inputs inputs;

  /** The calls that the operation's rows have made. */
  private final Set<Call> chosen = new LinkedHashSet<>();

  Peers(Judge judge, Inputs inputs) {
    this.judge = judge;
    this.inputs = inputs;
    lane = judge.lane;
  }

  /** What the oracle holds of an operation after the prefix. */
  List<Case> siblings(int operation) {
    Case prefix = judge.ledger.find(judge.course.level().spot().key());
    return prefix == null
        ? List.of()
        : prefix.children.stream()
            .filter(known -> known.call().operation() == operation && known.entry != null)
            .toList();
  }

  Call choose(Partitioning partitioning, Sample representative) {
    Call call = substitute(partitioning, representative);
    chosen.add(call);
    return call;
  }

  private Call substitute(Partitioning partitioning, Sample representative) {
    Call call = representative.call();
    long key = judge.course.key(call);
    Case own = judge.ledger.find(key);
    boolean known = own != null && own.entry != null;
    if (own != null && known && !own.is(Entry.Ruling.LIKEWISE)) {
      return call;
    }
    List<Case> siblings = new ArrayList<>(siblings(call.operation()));
    siblings.removeIf(sibling -> !sibling.sound || known && sibling.is(Entry.Ruling.LIKEWISE));
    // A boundary that has moved is news.
    if (siblings.isEmpty()
        || !known && !judge.course.level().quiet() && edges(partitioning, call).contains(call)) {
      return call;
    }
    siblings.sort(Comparator.comparing(sibling -> sibling.is(Entry.Ruling.LIKEWISE)));
    boolean byResult =
        partitioning.partitions().stream()
                .filter(other -> other.representative().response() == representative.response())
                .count()
            > 1;
    Object wanted = trait(call, byResult);
    for (Case sibling : siblings) {
      Call other = judge.course.actual(sibling.call());
      if (wanted != null && isFree(other, partitioning) && wanted.equals(trait(other, byResult))) {
        return other;
      }
    }
    return call;
  }

  private boolean isFree(Call call, Partitioning partitioning) {
    return !chosen.contains(call)
        && !lane.strikes().bars(call)
        && partitioning.partitions().stream()
            .noneMatch(partition -> partition.representative().call().equals(call));
  }

  /** Equal for members of one partition; null for a call that is not sound. */
  private @Nullable Object trait(Call call, boolean byResult) {
    Ending ending = lane.attempt(call);
    if (!Judge.isSound(lane, ending)) {
      return null;
    }
    long response = judge.response(ending);
    return Arrays.asList(
        response,
        !byResult || ending != null
            ? null
            : lane.prefix().isEmpty() ? (Object) lane.after() : lane.outcome(null));
  }

  /** Adds to each new question the members of its partition that its answer is to cover. */
  void widen(Partitioning partitioning) {
    if (!judge.fresh.isEmpty()) {
      Call model = partitioning.partitions().get(0).representative().call();
      for (Call call : neighbours(partitioning, model)) {
        Case known = judge.ledger.find(judge.course.key(call));
        if (isFree(call, partitioning) && (known == null || known.entry == null)) {
          Ending ending = lane.attempt(call);
          if (Judge.isSound(lane, ending)) {
            attach(judge.see(call, ending));
          }
        }
      }
    }
    chosen.clear();
  }

  private void attach(Candidate peer) {
    judge.fresh.stream()
        .filter(question -> question.response() == peer.response())
        .min(
            Comparator.comparing(
                question -> !question.entry().outcome().equals(peer.entry().outcome())))
        .ifPresent(question -> question.likewise().add(peer));
  }

  /**
   * Both sides of each edge; then, for each parameter, its simplest values, null, and earlier ones.
   */
  private Set<Call> neighbours(Partitioning partitioning, Call model) {
    Set<Call> calls = edges(partitioning, model);
    InputSpace space = inputs.space(model.operation());
    List<TypeName> parameters = model.member().typing().parameters();
    for (int i = 0; space != null && i < parameters.size(); i++) {
      List<Value> series = space.series().get(i);
      List<Value> values =
          new ArrayList<>(
              series.subList(
                  0,
                  parameters.size() <= FEW_PARAMETERS ? Math.min(SIMPLEST_FEW, series.size()) : 0));
      series.stream().filter(Value.Null.class::isInstance).forEach(values::add);
      values.addAll(earlier(parameters.get(i)));
      for (Value value : values) {
        calls.add(model.with(InputSpace.with(space.typical(), i, value)));
      }
    }
    for (Call row : chosen) {
      calls.addAll(aliased(row));
    }
    return calls;
  }

  /** The call with one argument passed for two parameters, which often undoes its effect. */
  private static List<Call> aliased(Call call) {
    List<Call> calls = new ArrayList<>();
    List<TypeName> parameters = call.member().typing().parameters();
    for (int i = 1; i < parameters.size(); i++) {
      int first = parameters.indexOf(parameters.get(i));
      if (first < i) {
        calls.add(call.with(InputSpace.with(call.arguments(), i, call.arguments().get(first))));
      }
    }
    return calls;
  }

  private List<Value> earlier(TypeName parameter) {
    List<Value> values = new ArrayList<>();
    for (Call call : lane.prefix()) {
      List<TypeName> types = call.member().typing().parameters();
      for (int i = 0; i < types.size(); i++) {
        Value value = call.arguments().get(i);
        if (types.get(i).equals(parameter)
            || parameter.binary().equals("java.lang.Object") && value instanceof Value.Literal) {
          values.add(value);
        }
      }
    }
    return values;
  }

  private Set<Call> edges(Partitioning partitioning, Call model) {
    Set<Call> calls = new LinkedHashSet<>();
    InputSpace space = inputs.space(model.operation());
    for (Partitioning.Edge edge : partitioning.edges()) {
      for (Object side : space == null ? List.of() : List.of(edge.below(), edge.above())) {
        calls.add(
            model.with(
                InputSpace.with(
                    Objects.requireNonNull(space).typical(),
                    edge.parameter(),
                    new Value.Literal(side))));
      }
    }
    return calls;
  }
}
