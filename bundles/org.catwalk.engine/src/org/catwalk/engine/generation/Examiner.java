package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.engine.execution.Collaborators;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.inputs.Recipes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.observe.Observers;
import org.catwalk.engine.observe.Outcomes;
import org.catwalk.engine.observe.Results;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.probe.StandIn;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.reach.Repertoire;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.state.Nature;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** Looks at all that a sequence leaves behind, and at what of it a mutant changes. */
final class Examiner {
  private static final int MOST_CALLS = 70;
  private static final int MOST_NESTED = 6;

  final Player player;
  final Outcomes outcomes;
  final Staging staging;
  private final Program program;
  private final Repertoire repertoire;
  private final Observers observers;
  private final Recipes recipes;

  /** The position of the last call of the sequence that is being examined. */
  private int focus;

  Examiner(Program program, Search search, Observers observers) {
    this.program = program;
    this.observers = observers;
    player = search.player;
    repertoire = search.repertoire;
    recipes = new Recipes(program);
    staging = new Staging(repertoire, recipes);
    outcomes = new Outcomes(program, player, new Results(program, 40, 240));
  }

  /** Null when some call before the last does not return, or no test could hold the last. */
  @Nullable
  Examination examine(List<Call> sequence) {
    return examineStaged(staging.stage(sequence));
  }

  @Nullable
  Examination examineStaged(List<Call> staged) {
    Mutants.activate(-1);
    List<Examination.Request> requests = new ArrayList<>();
    List<@Nullable Expectation> seen = new ArrayList<>();
    player.play(List.of());
    for (Call call : staged) {
      if (player.thrown() != null || !player.add(call) && player.isSpoilt()) {
        return null;
      }
      note(requests);
      seen.add(seen.size() == staged.size() - 1 ? outcomes.last() : null);
    }
    focus = staged.size() - 1;
    if (player.thrown() == null) {
      Call last = staged.get(focus);
      BitSet watched = last.uses();
      for (int i = 0; i < focus; i++) {
        Member member = staged.get(i).member();
        watched.set(
            i,
            watched.get(i)
                || member.kind() == Member.Kind.VARIABLE
                || staged.get(i).times() == 1
                    && program.isInNest(member.result().binary())
                    && !member.hasReceiver());
      }
      if (!(seen.get(focus) instanceof Expectation.Same same
          && watched.get(((Value.Earlier) same.value()).call()))) {
        observe(focus, 0, seen, seen.get(focus) instanceof Expectation.Returns);
      }
      watched.stream().forEach(position -> observe(position, 0, seen, false));
    }
    return player.startedThreads()
        ? null
        : new Examination(List.copyOf(player.calls()), focus, seen, requests);
  }

  /**
   * The positions whose outcomes differ while a mutant is on; the focus for a failure before it.
   */
  BitSet differences(Examination examination, int mutant) {
    long allowed = player.allowed();
    player.allow(3 * allowed);
    Mutants.activate(mutant);
    try {
      return differences(examination);
    } finally {
      player.allow(allowed);
      Mutants.activate(-1);
    }
  }

  private BitSet differences(Examination examination) {
    BitSet differing = new BitSet();
    List<Examination.Request> requests = new ArrayList<>();
    player.play(List.of());
    for (int i = 0; i < examination.calls().size(); i++) {
      boolean returned = player.add(examination.calls().get(i));
      Expectation expected = examination.outcomes().get(i);
      if (i <= examination.focus()) {
        note(requests);
      }
      if (i < examination.focus() ? !returned : expected != null && !holds(expected)) {
        differing.set(Math.max(i, examination.focus()));
      } else if (expected instanceof Expectation.Throws && !expected.equals(outcomes.last())) {
        differing.set(examination.message(), ((Expectation.Throws) expected).message() != null);
      }
      if (!returned && (i <= examination.focus() || player.thrown() instanceof Abort)) {
        break;
      }
    }
    differing.set(
        examination.interactions(),
        !invocations(requests).equals(invocations(examination.requests())));
    return differing;
  }

  private static Map<Integer, List<TestCase.Invocation>> invocations(
      List<Examination.Request> requests) {
    return requests.isEmpty()
        ? Map.of()
        : requests.stream()
            .collect(
                Collectors.groupingBy(
                    Examination.Request::stub,
                    Collectors.mapping(Examination.Request::invocation, Collectors.toList())));
  }

  /** Whether an assertion of the player's last call would pass. */
  private boolean holds(Expectation expected) {
    Throwable thrown = player.thrown();
    if (expected instanceof Expectation.Throws failure) {
      return thrown != null && Nature.descends(thrown.getClass(), failure.type().binary()::equals);
    } else if (thrown != null) {
      return false;
    }
    return expected instanceof Expectation.NotNull
        ? player.result(player.calls().size() - 1) != null
        : expected.equals(outcomes.last());
  }

  private void note(List<Examination.Request> requests) {
    int during = player.calls().size() - 1;
    for (Collaborators.Request request : List.copyOf(player.lane().requests())) {
      List<Value> arguments = new ArrayList<>();
      for (Object argument : request.arguments()) {
        Value value = argument == null ? null : outcomes.name(argument, during);
        value =
            value != null && !Literals.exists(Objects.requireNonNull(argument))
                ? value
                : outcomes.value(argument, during);
        arguments.add(
            value != null && !(value instanceof Value.ArrayOf)
                ? value
                : new Value.Any(request.method().typing().parameters().get(arguments.size())));
      }
      int stub =
          outcomes.name(request.stub(), during) instanceof Value.Earlier earlier
              ? earlier.call()
              : -1;
      requests.add(
          new Examination.Request(
              during,
              stub,
              new TestCase.Invocation(request.method(), arguments),
              request.answer()));
    }
  }

  /** Calls the observers of what the call at a position gave. */
  private void observe(int position, int depth, List<@Nullable Expectation> seen, boolean known) {
    Object object = player.result(position);
    if (object == null || known || object instanceof StandIn) {
      return;
    }
    TypeName declared = player.calls().get(position).member().typing().result();
    Shape type = repertoire.shape(declared);
    Value self = new Value.Earlier(position);
    if (position < seen.size()
        && !(seen.get(position) instanceof Expectation.NotNull)
        && outcomes.value(object, position) != null) {
      if (!Nature.isValue(object.getClass())
          && !(object instanceof Enum || object instanceof Record)) {
        look(Member.variable(declared, ""), 0, List.of(self), seen);
      }
      return;
    } else if (!declared.binary().equals(object.getClass().getName())
        && program.isInNest(object.getClass().getName())
        && program.isVisible(object.getClass())
        && object.getClass().getTypeParameters().length == 0
        && observers.of(type).size() <= 1) {
      TypeName actual = TypeName.of(object.getClass());
      if (look(Member.variable(actual, ""), 0, List.of(new Value.Cast(actual, self)), seen)
          != null) {
        observe(seen.size() - 1, depth, seen, false);
      }
      return;
    }
    int room = depth == 0 ? MOST_CALLS : Math.min(MOST_CALLS, seen.size() + MOST_NESTED);
    for (Call query : queries(position, type, object)) {
      if (seen.size() < room
          && !isRepetition(query)
          && look(query.member(), query.receiver(), query.arguments(), seen)
              instanceof Expectation.NotNull
          && depth < 2) {
        observe(seen.size() - 1, depth + 1, seen, false);
      }
    }
  }

  private boolean isRepetition(Call query) {
    Call last = player.calls().get(focus);
    return query.member().equals(last.member())
        && query.receiver() == last.receiver()
        && query.arguments().equals(last.arguments())
        && !query.member().name().equals("next");
  }

  /** What the observers of the focus's receiver say before it. */
  List<TestCase.Reading> readings(Examination examination, BitSet unstable) {
    Call last = examination.calls().get(examination.focus());
    List<TestCase.Reading> readings = new ArrayList<>();
    player.play(examination.calls().subList(0, examination.focus()));
    for (Member observer :
        last.member().hasReceiver()
            ? observers.of(repertoire.result(examination.calls().get(last.receiver()).member()))
            : List.<Member>of()) {
      if (player.add(new Call(-1, observer, last.receiver(), List.of()))
          && !player.lane().isVarying()
          && outcomes.last() instanceof Expectation.Returns before) {
        Value after = null;
        for (int i = examination.focus() + 1; i < examination.calls().size(); i++) {
          Call later = examination.calls().get(i);
          after =
              !unstable.get(i)
                      && later.member().equals(observer)
                      && later.receiver() == last.receiver()
                      && examination.outcomes().get(i) instanceof Expectation.Returns returns
                  ? returns.value()
                  : after;
        }
        readings.add(new TestCase.Reading(observer, before.value(), after));
      }
    }
    return readings;
  }

  private List<Call> queries(int position, Shape type, Object object) {
    List<Call> queries = new ArrayList<>();
    if (type.raw().isArray()) {
      Class<?> array =
          Objects.requireNonNull(type.raw().getComponentType()).isPrimitive() ? type.raw() : null;
      return array == null
          ? queries
          : List.of(
              new Call(
                  -1,
                  recipes.method(Arrays.class, "hashCode", array),
                  List.of(new Value.Earlier(position))));
    } else if (object instanceof String && type.raw() == String.class) {
      return Stream.of("length", "hashCode")
          .map(name -> new Call(-1, recipes.method(String.class, name), position, List.of()))
          .toList();
    }
    for (Member observer : observers.of(type)) {
      if (!observer.name().equals("toString") || Observers.hasText(object)) {
        queries.add(new Call(-1, observer, position, List.of()));
      }
    }
    for (Call step :
        observers.steps(type, object, position, player.calls().get(position).member())) {
      queries.add(step);
    }
    return queries;
  }

  private @Nullable Expectation look(
      Member member, int receiver, List<Value> arguments, List<@Nullable Expectation> seen) {
    boolean returned = player.add(new Call(-1, member, receiver, arguments));
    Expectation outcome = returned && player.lane().requests().isEmpty() ? outcomes.last() : null;
    // That two observers give one object says nothing to a reader.
    if (outcome instanceof Expectation.Same same && ((Value.Earlier) same.value()).call() > focus) {
      outcome = null;
    }
    seen.add(outcome);
    return outcome;
  }
}
