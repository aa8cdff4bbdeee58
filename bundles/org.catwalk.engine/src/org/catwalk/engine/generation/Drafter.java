package org.catwalk.engine.generation;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.instrument.Generated;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.reach.Archive;
import org.catwalk.engine.reach.Attempt;
import org.catwalk.engine.reach.Search;
import org.catwalk.engine.reach.Shrinker;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Shrinks a witness for each goal and mutant that no draft so far takes care of. */
final class Drafter {
  private final Program program;
  private final Search search;
  private final Examiner examiner;
  private final Stability stability;
  private final Predicate<Player> forbidden;
  private final Player player;
  private final Set<Integer> met = new HashSet<>();
  private final BitSet killable = new BitSet();

  /** Goals that a call can meet and return, so that one which throws does not count. */
  private final Set<Integer> returnable = new HashSet<>();

  /** Members that are only tested by a call that changes something. */
  private final Set<Member> changers = new HashSet<>();

  private final List<Draft> drafts = new ArrayList<>();

  private record Wish(int goal, Attempt witness) {}

  Drafter(
      Program program,
      Search search,
      Examiner examiner,
      Stability stability,
      Predicate<Player> forbidden) {
    this.program = program;
    this.search = search;
    this.examiner = examiner;
    this.stability = stability;
    this.forbidden = forbidden;
    player = search.player;
  }

  /**
   * @param changes sequences whose last calls change the state
   * @param included sequences that must get a test as they stand
   */
  List<Draft> draft(
      Map<Integer, Attempt> killers, List<List<Call>> changes, List<List<Call>> included) {
    List<Wish> wishes = new ArrayList<>();
    for (List<Call> calls : changes) {
      Member member = calls.get(calls.size() - 1).member();
      if (isOwn(member) && search.run(calls) && !search.last().threw()) {
        changers.add(member);
        wishes.add(new Wish(Draft.returning(member), search.last()));
      }
    }
    killers.forEach((mutant, killer) -> wishes.add(new Wish(Draft.killing(mutant), killer)));
    killers.keySet().forEach(killable::set);
    for (Attempt attempt : returning()) {
      wishes.add(
          new Wish(
              Draft.returning(attempt.calls().get(attempt.calls().size() - 1).member()), attempt));
    }
    for (Archive.Goal goal : search.archive.goals()) {
      Attempt witness = goal.witness();
      if (witness != null && isWanted(goal.number)) {
        wishes.add(new Wish(goal.number, witness));
        if (!witness.threw()) {
          returnable.add(goal.number);
        }
      }
    }
    // What kills a mutant also takes branches, and what takes a branch may kill nothing.
    wishes.sort(
        Comparator.<Wish, Boolean>comparing(wish -> wish.witness.cost() >= Attempt.INTRUSION)
            .thenComparing(wish -> wish.goal >= 0)
            .thenComparing(wish -> wish.witness.cost()));
    for (List<Call> calls : included) {
      Draft draft = search.isAllowed(calls) && meets(calls, Set.of(), true) ? sketch(calls) : null;
      if (draft != null) {
        draft.required = true;
        accept(draft);
      }
    }
    for (Wish wish : wishes) {
      if (!met.contains(wish.goal)) {
        fulfil(wish);
      }
    }
    for (Draft draft : drafts) {
      tryMutants(draft, mutant -> !draft.kills.containsKey(mutant));
    }
    return drafts;
  }

  /** The members that should each have a test in which they return. */
  List<Member> members() {
    return returning().stream()
        .map(attempt -> attempt.calls().get(attempt.calls().size() - 1).member())
        .toList();
  }

  private List<Attempt> returning() {
    return search.archive.returning().stream()
        .filter(
            attempt ->
                isOwn(attempt.calls().get(attempt.calls().size() - 1).member())
                    && attempt.cost() < Attempt.INTRUSION)
        .toList();
  }

  /** A member that the class inherits is its superclass's to test, unless that is abstract. */
  private boolean isOwn(Member member) {
    return isWritten(member.declarer(), member.name()) && member.kind() != Member.Kind.CONSTANT
        || member.owner().binary().equals(program.target())
            && program.isUsers(member.declarer())
            && (program.parse(member.declarer()).access & Modifier.ABSTRACT) != 0;
  }

  /** Whether the method lies in the class under test, and its author wrote it. */
  private boolean isWritten(String className, String method) {
    ClassNode owner = program.isInNest(className) ? program.parse(className) : null;
    return owner != null
        && owner.methods.stream()
            .noneMatch(code -> code.name.equals(method) && Generated.byCompiler(owner, code));
  }

  private boolean isWanted(int goal) {
    Point point = program.points().get(Gauge.probe(goal));
    return point instanceof Point.Branch branch && program.isInNest(branch.code().className())
        || point instanceof Point.Entry entry
            && isWritten(entry.code().className(), entry.code().name())
            && !entry.code().name().contains("$");
  }

  private void fulfil(Wish wish) {
    boolean mayStumble = wish.witness.cost() >= Attempt.STUMBLE;
    Predicate<List<Call>> meets = calls -> meets(calls, Set.of(wish.goal), mayStumble);
    if (!meets.test(wish.witness.calls())) {
      return;
    }
    List<Call> shortened = new Shrinker(search.repertoire, wish.witness.calls(), meets).shorten();
    Draft rough = sketch(shortened);
    if (rough == null) {
      return;
    }
    // Plainer values must keep all that this sequence is the first to do.

    Set<Integer> firsts =
        new TreeSet<>(rough.goals.getOrDefault(rough.examination.focus(), Set.of()));
    firsts.removeIf(goal -> !meets(shortened, Set.of(goal), mayStumble));
    rough.kills.keySet().forEach(mutant -> firsts.add(Draft.killing(mutant)));
    firsts.removeAll(met);
    firsts.add(wish.goal);
    Shrinker shrinker =
        new Shrinker(search.repertoire, shortened, calls -> meets(calls, firsts, mayStumble));
    shrinker.simplify();
    Draft plain = sketch(shrinker.shorten());
    Draft draft =
        plain != null && (wish.goal >= 0 || plain.kills.containsKey(-1 - wish.goal))
            ? plain
            : rough;
    accept(draft);
  }

  private void accept(Draft draft) {
    drafts.add(draft);
    met.addAll(draft.goals.getOrDefault(draft.examination.focus(), Set.of()));
    draft.kills.keySet().forEach(mutant -> met.add(Draft.killing(mutant)));
  }

  private boolean meets(List<Call> calls, Set<Integer> goals, boolean mayStumble) {
    Mutants.activate(-1);
    if (!player.play(calls.subList(0, calls.size() - 1))) {
      return false;
    }
    search.gauge().clear();
    boolean effective = perform(calls.get(calls.size() - 1));
    if (player.isSpoilt()
        || player.thrown() != null && !mayStumble && !player.threwDeliberately()
        || forbidden.test(player)) {
      return false;
    }
    BitSet infected = Mutants.infected();
    int own = effective ? Draft.returning(calls.get(calls.size() - 1).member()) : 0;
    if (!goals.stream()
            .allMatch(
                goal ->
                    goal < 0
                        || goal == own
                        || search.gauge().distance(goal) == 0
                            && (player.thrown() == null || !returnable.contains(goal)))
        || goals.size() == 1
            && goals.stream().anyMatch(goal -> goal < 0 && !infected.get(-1 - goal))) {
      return false;
    }
    List<Integer> mutants = goals.stream().filter(goal -> goal < 0).toList();
    Examination examination = mutants.isEmpty() ? null : examiner.examine(calls);
    return mutants.isEmpty()
        || examination != null
            && mutants.stream()
                .allMatch(goal -> !examiner.differences(examination, -1 - goal).isEmpty());
  }

  /** Makes a call, and tells whether it did what its member is for. */
  private boolean perform(Call call) {
    boolean changer = changers.contains(call.member());
    long before = changer ? player.fingerprint(call.receiver()) : 0;
    return player.add(call) && (!changer || player.fingerprint(call.receiver()) != before);
  }

  /** Null when no test can rely on the sequence. */
  private @Nullable Draft sketch(List<Call> calls) {
    Examination examination = contained(calls);
    BitSet unstable = examination == null ? null : stability.unstable(examination);
    if (examination == null
        || unstable == null
        || unstable.get(0)
            && unstable.get(examination.interactions())
            && unstable.get(examination.message())) {
      return null;
    }
    Mutants.activate(-1);
    player.play(List.of());
    Map<Integer, Set<Integer>> goals = new TreeMap<>();
    boolean intrudes = calls.stream().anyMatch(search.repertoire::isInternal);
    for (int i = 0; i < examination.calls().size(); i++) {
      search.gauge().clear();
      Call call = examination.calls().get(i);
      Set<Integer> own =
          new HashSet<>(
              perform(call) && isOwn(call.member()) && !intrudes
                  ? Set.of(Draft.returning(call.member()))
                  : Set.of());
      for (int index = 0; index < search.gauge().size(); index++) {
        int goal = search.gauge().goal(index);
        if (search.gauge().distance(goal) == 0
            && isWanted(goal)
            && (player.thrown() == null || !returnable.contains(goal))) {
          own.add(goal);
        }
      }
      // An object shows how it was made in what is done with it. A method needs tests of its own.
      if (i >= examination.focus()
          || call.member().kind() == Member.Kind.CONSTRUCTOR
          || call.member().kind() == Member.Kind.VARIABLE) {
        goals.computeIfAbsent(Math.max(i, examination.focus()), key -> new HashSet<>()).addAll(own);
      }
    }
    Draft draft = new Draft(examination, unstable, Mutants.infected(), intrudes);
    draft.goals.putAll(goals);
    tryMutants(draft, mutant -> !met.contains(Draft.killing(mutant)));
    return draft;
  }

  /** A string that names a file in the working folder is given the test's own folder instead. */
  private @Nullable Examination contained(List<Call> calls) {
    Examination examination = examiner.examine(calls);
    Set<String> strays = examination == null ? Set.of() : player.strayFiles();
    if (strays.isEmpty()) {
      return examination;
    }
    UnaryOperator<Value> moved =
        value ->
            value instanceof Value.Literal literal
                    && literal.constant() instanceof String name
                    && strays.contains(name)
                ? examiner.staging.inTempFolder(name, "toString")
                : value;
    examination =
        examiner.examine(
            calls.stream().map(call -> call.with(Value.rewrite(call.arguments(), moved))).toList());
    return player.strayFiles().isEmpty() ? examination : null;
  }

  private void tryMutants(Draft draft, IntPredicate wanted) {
    draft.infected.stream()
        .filter(killable::get)
        .filter(wanted)
        .forEach(
            mutant -> {
              BitSet positions = examiner.differences(draft.examination, mutant);
              positions.andNot(draft.unstable);
              if (!positions.isEmpty()) {
                draft.kills.put(mutant, positions);
              }
            });
  }
}
