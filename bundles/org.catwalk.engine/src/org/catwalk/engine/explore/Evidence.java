package org.catwalk.engine.explore;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.eclipse.jdt.annotation.Nullable;

/** What has been seen of one operation. Each witness is the first in canonical order. */
final class Evidence {
  private static final int MOST_BOUNDARIES = 6;

  int partitions;
  @Nullable Sequence threw;
  @Nullable Sequence returned;
  @Nullable Sequence changed;
  @Nullable Sequence discovered;

  /** The states in which it was tried, although its arguments may not have been built. */
  long states;

  /** The calls that this could not do without, and their steps. */
  long samples;

  long steps;

  final Set<String> boundaries = new LinkedHashSet<>();

  /** What trying it in one state has cost, in the unit of a budget. */
  double cost() {
    return states == 0
        ? 0
        : Math.max(Budget.PLAIN_CALL, (samples + steps / Budget.STEPS_PER_SAMPLE) / states);
  }

  boolean wantsBoundaries() {
    return boundaries.size() < MOST_BOUNDARIES;
  }

  void add(Evidence later) {
    partitions = Math.max(partitions, later.partitions);
    threw = threw != null ? threw : later.threw;
    returned = returned != null ? returned : later.returned;
    changed = changed != null ? changed : later.changed;
    states += later.states;
    samples += later.samples;
    steps += later.steps;
    for (String boundary : later.boundaries) {
      if (wantsBoundaries()) {
        boundaries.add(boundary);
      }
    }
  }

  Operation describe(Member member, boolean start, @Nullable String problem) {
    Sequence called = returned != null ? returned : threw;
    Operation.Kind kind =
        start
            ? Operation.Kind.START
            : discovered != null
                ? Operation.Kind.PRIMITIVE
                : changed != null
                    ? Operation.Kind.TRANSFORMER
                    : called != null ? Operation.Kind.OBSERVER : Operation.Kind.METHOD;
    Sequence witness = discovered != null ? discovered : changed != null ? changed : called;
    return new Operation(member, kind, partitions, witness, List.copyOf(boundaries), problem);
  }
}
