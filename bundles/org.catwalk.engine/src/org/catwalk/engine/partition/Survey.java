package org.catwalk.engine.partition;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.checks.Fault;
import org.catwalk.engine.execution.Collaborators;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.probe.Operands;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Hashing;
import org.catwalk.engine.store.Described;
import org.eclipse.jdt.annotation.Nullable;

/** The samples taken of one operation in one state. */
final class Survey {
  /** After this many calls that took seconds, the rest are not tried. */
  private static final int MOST_COSTLY = 2;

  final Lane lane;

  final InputSpace space;

  /** Samples that responded in a new way, until their comparisons have been followed up. */
  final Deque<Lead> leads = new ArrayDeque<>();

  /** The parameters on which some comparison was seen to depend. */
  final BitSet compared = new BitSet();

  long steps;

  private final int operation;
  private final Member member;

  private final Map<List<Value>, Sample> samples = new LinkedHashMap<>(128);
  private final Map<Long, List<Sample>> groups = new LinkedHashMap<>();
  private final Set<Long> failedBuilds = new HashSet<>();

  /** The probes passed by each excused sample, and by the first of each group that returned. */
  private final Map<List<Value>, BitSet> passed = new HashMap<>();

  private final BitSet familiar = new BitSet();
  private int costly;
  private boolean struck;

  /** A sample, with what its call compared, the probes that it passed and what it asked stubs. */
  record Lead(Sample sample, Operands operands, int[] hits, List<Member> asked) {}

  Survey(Lane lane, int operation, Member member, InputSpace space) {
    this.lane = lane;
    this.operation = operation;
    this.member = member;
    this.space = space;
  }

  int size() {
    return samples.size();
  }

  Collection<Sample> samples() {
    return samples.values();
  }

  /** The samples that were really made, by response, in order of discovery. */
  Collection<List<Sample>> groups() {
    return groups.values();
  }

  /** The sample for these arguments, which is taken if it is new. */
  Sample sample(List<Value> arguments) {
    Sample known = known(arguments);
    return known != null ? known : take(arguments, familiar);
  }

  /** What a call with these arguments compares. It holds until the next call. */
  Operands operands(List<Value> arguments) {
    Sample known = known(arguments);
    if (known == null) {
      known = take(arguments, familiar);
    } else if (!known.isCutOff()) {
      attempt(known.call(), familiar);
    }
    return known.isCutOff() ? new Operands() : lane.trace().operands();
  }

  private @Nullable Sample known(List<Value> arguments) {
    return samples.get(arguments);
  }

  /** Takes again each sample that was excused for its size, if a larger one has since returned. */
  void reconsider() {
    for (Sample excused : List.copyOf(samples.values())) {
      Ending ending = excused.ending();
      if (ending != null
          && ending.isExcused()
          && samples.values().stream()
              .anyMatch(
                  other ->
                      other.ending() == null
                          && exceeds(other, excused)
                          && covers(other, excused))) {
        List<Sample> group = groups.getOrDefault(excused.response(), new ArrayList<>());
        group.removeIf(sample -> sample == excused);
        groups.values().removeIf(List::isEmpty);
        take(excused.arguments(), new BitSet());
      }
    }
  }

  /**
   * Whether it has the same arguments, but for numbers that are further from zero on the same side.
   */
  private static boolean exceeds(Sample sample, Sample other) {
    if (sample.arguments().size() != other.arguments().size()) {
      return false;
    }
    for (int i = 0; i < sample.arguments().size(); i++) {
      Number larger = Numbers.of(sample.arguments().get(i));
      Number smaller = Numbers.of(other.arguments().get(i));
      if (!sample.arguments().get(i).equals(other.arguments().get(i))
          && (larger == null
              || smaller == null
              || !(larger.doubleValue() / smaller.doubleValue() > 1)
              || smaller.doubleValue() == 0)) {
        return false;
      }
    }
    return true;
  }

  /** A larger input that a guard turns away says nothing about the loop behind it. */
  private boolean covers(Sample returned, Sample excused) {
    BitSet missing = (BitSet) passed.getOrDefault(excused.arguments(), new BitSet()).clone();
    missing.andNot(
        passed.getOrDefault(
            groups.getOrDefault(returned.response(), List.of(returned)).get(0).arguments(),
            new BitSet()));
    return missing.isEmpty();
  }

  /** A large input that passes only {@code excusing} probes may be excused for running long. */
  private Sample take(List<Value> arguments, BitSet excusing) {
    Call call = new Call(operation, member, arguments);
    boolean barred = costly == MOST_COSTLY || lane.strikes().bars(call);
    Ending ending = barred ? Ending.UNBUILT : attempt(call, excusing);
    Sample sample =
        ending == Ending.UNBUILT
            ? new Sample(call, 0, ending, null, false, null)
            : observe(call, ending);
    samples.put(arguments, sample);
    if (ending != Ending.UNBUILT) {
      add(sample);
    } else if (!barred && failedBuilds.add(lane.trace().signature())) {
      // What the argument's own constructor compared shows how to get past it.
      leads.add(lead(sample));
    }
    return sample;
  }

  private Lead lead(Sample sample) {
    return new Lead(
        sample,
        new Operands(lane.trace().operands()),
        lane.trace().hits(),
        lane.requests().stream().map(Collaborators.Request::method).distinct().toList());
  }

  private @Nullable Ending attempt(Call call, BitSet excusing) {
    lane.trace().record(true);
    try {
      Ending ending = lane.attempt(call, excusing);
      steps += lane.steps();
      return ending;
    } finally {
      lane.trace().record(false);
    }
  }

  private Sample observe(Call call, @Nullable Ending ending) {
    if (ending != null && !ending.completed()) {
      strike(ending.strikes());
      return new Sample(call, ending.identity(), ending, null, false, null);
    }
    long response = Hashing.mix(lane.trace().signature(), ending == null ? 0 : ending.identity());
    for (Collaborators.Request request : lane.requests()) {
      response = Hashing.mix(response, request.method().hashCode());
    }
    Fault note = lane.note();
    response = note == null ? response : Hashing.mix(response, note.cause().hashCode());
    if (lane.prefix().isEmpty()) {
      return new Sample(
          call,
          response,
          ending,
          note,
          true,
          ending == null ? new Described(Long.toString(lane.after())) : null);
    }
    // All stubs of a type are alike, which must not make null the only thing worth storing.
    boolean changed =
        lane.after() != lane.before()
            || ending == null && call.passed().stream().anyMatch(Value.Stub.class::isInstance);
    return new Sample(
        call,
        changed ? ~response : response,
        ending,
        note,
        changed,
        ending == null ? lane.outcome(null) : null);
  }

  private void add(Sample sample) {
    List<Sample> group = groups.computeIfAbsent(sample.response(), response -> new ArrayList<>());
    if (group.isEmpty() && !sample.isCutOff()) {
      leads.add(lead(sample));
    }
    Ending ending = sample.ending();
    if (ending == null ? group.isEmpty() : ending.isExcused()) {
      BitSet probes = new BitSet();
      for (int probe : lane.trace().hits()) {
        probes.set(probe);
      }
      passed.put(sample.arguments(), probes);
      if (ending == null) {
        familiar.or(probes);
      }
    }
    group.add(sample);
  }

  private void strike(int strikes) {
    if (strikes >= Strikes.COSTLY) {
      costly = strikes >= Strikes.OUT ? MOST_COSTLY : costly + 1;
      lane.strike(operation, strikes);
    } else if (strikes > 0 && !struck) {
      struck = true;
      lane.strike(operation, strikes);
    }
  }
}
