package org.catwalk.engine.reach;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.execution.Provocation;
import org.catwalk.engine.instrument.Point;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One search serves every goal. It climbs towards those that are open from the sequences that came
 * nearest, and wanders from those that showed something new. Its choices are seeded, and its work
 * is counted in steps, so it repeats exactly.
 */
public final class Search {
  private static final int CLIMB = 40;
  private static final int STEPS = 20_000;
  private static final int STEPS_TO_BREED = 300;
  private static final int HINTS = 12;
  private static final int SHORT_LOOP = 8;
  private static final int MOST_TURNS = 4_500;

  public final Player player;
  public final Repertoire repertoire;
  public final Archive archive;
  private final Program program;
  private final Gauge gauge = new Gauge();
  private final SplittableRandom random = new SplittableRandom(1);
  private final Vocabulary vocabulary = new Vocabulary();
  private final Breeder breeder;
  private final ScalarChanges scalars;

  /** Members and calls. */
  private final Set<Object> banned = new HashSet<>();

  private final Deque<Supplier<List<Call>>> followUps = new ArrayDeque<>();
  private final Map<Integer, Long> fewestSteps = new HashMap<>();
  private final Consumer<Player> witness;
  private @Nullable Attempt last;
  private long executed;

  /** The work spent on long loops, which must leave most of it to other sequences. */
  private long looping;

  private long breeding;

  /**
   * @param witness sees each sequence whose last call did not return
   */
  public Search(
      Program program,
      Settings settings,
      Repertoire repertoire,
      Player player,
      Consumer<Player> witness) {
    this.program = program;
    this.repertoire = repertoire;
    this.player = player;
    this.witness = witness;
    archive = new Archive(program);
    player.lane().trace().gauge = gauge;
    scalars = new ScalarChanges(random, vocabulary);
    breeder =
        new Breeder(
            random,
            repertoire,
            new ValueChanges(random, repertoire, scalars, settings.get(Settings.TRIVIAL_TESTING)));
    program.nest().forEach(name -> vocabulary.read(program.parse(name)));
  }

  /** A member or a call that is never to be made. */
  public void ban(Object memberOrCall) {
    banned.add(memberOrCall);
  }

  /** Learns from a sequence that hung: to avoid huge numbers, or else its last member. */
  public void avoid(Sequence sequence) {
    if (!scalars.modest && Provocation.of(sequence.calls()).magnitude() > ScalarChanges.MODEST) {
      scalars.modest = true;
    } else {
      ban(sequence.last().member());
    }
  }

  public boolean isAllowed(List<Call> calls) {
    return !calls.isEmpty()
        && !Edits.mayExplode(calls)
        && (banned.isEmpty()
            || calls.stream()
                .noneMatch(call -> banned.contains(call.member()) || banned.contains(call)))
        && (!scalars.modest || Provocation.of(calls).magnitude() <= ScalarChanges.MODEST);
  }

  public Gauge gauge() {
    return gauge;
  }

  public SplittableRandom random() {
    return random;
  }

  public long executed() {
    return executed;
  }

  /** Begins with sequences of the cycles, and learns from them how many steps a call needs. */
  public void seed(Iterable<List<Call>> sequences) {
    player.allow(50 * STEPS);
    for (List<Call> calls : sequences) {
      if (run(calls) && player.thrown() == null) {
        fewestSteps.merge(
            calls.get(calls.size() - 1).operation(), player.lane().trace().stepsTaken(), Math::min);
      }
    }
    player.allow(
        STEPS + 4 * fewestSteps.values().stream().mapToLong(Long::longValue).max().orElse(0));
    for (int round = 0; round < 8; round++) {
      repertoire.openings.forEach(operation -> followUps.add(() -> breeder.open(operation)));
    }
  }

  /** Tells the listener whenever it has met more of the class's goals. */
  public void pursue(Allowance allowance, Runnable listener) {
    for (int progress = -1; allowance.remains(); ) {
      Archive.Goal goal = random.nextInt(3) == 0 ? null : archive.pick(random);
      if (!followUps.isEmpty()) {
        run(followUps.remove().get());
      } else if (goal != null) {
        climb(goal);
      } else if (archive.corpus.isEmpty()) {
        return;
      } else {
        for (int i = 0; i < CLIMB; i++) {
          vary(any(), null);
        }
      }
      if (archive.progress != progress) {
        progress = archive.progress;
        allowance.progress();
        listener.run();
      }
    }
  }

  /** Runs a changed copy of a sequence. Tells whether a test could hold what ran. */
  public boolean vary(Attempt parent, Gauge.@Nullable Compared aim) {
    List<Call> calls = breeder.breed(parent, aim, archive.corpus.isEmpty() ? parent : any());
    boolean loops = calls.stream().anyMatch(call -> call.times() > SHORT_LOOP);
    if (loops && looping > breeding / 4) {
      calls.replaceAll(call -> call.times() > SHORT_LOOP ? Edits.repeated(call, 1) : call);
    }
    long before = player.work();
    boolean sound = run(calls);
    looping += loops ? player.work() - before : 0;
    breeding += player.work() - before;
    int ran = player.calls().size();
    // A call that was refused need not stand in the way of those after it.
    for (int tries = 0;
        sound && ran < calls.size() && tries < 3 && random.nextInt(4) > 0;
        tries++) {
      calls = Edits.without(calls, ran - 1, ran);
      sound = run(calls);
      ran = player.calls().size();
    }
    return sound;
  }

  private Attempt any() {
    return archive.corpus.get(random.nextInt(archive.corpus.size()));
  }

  /** Equal distances are accepted too, so that it can drift across a plateau. */
  private void climb(Archive.Goal goal) {
    Attempt current = Objects.requireNonNull(goal.nearest);
    Gauge.Compared aim = goal.compared;
    // The nearest may be at a dead end, so some climbs begin at whatever else comes by.
    double distance = goal.tries % 3 == 2 ? Double.MAX_VALUE : goal.distance;
    goal.tries++;
    for (int i = 0; i < CLIMB && goal.distance > 0; i++) {
      if (vary(current, aim) && gauge.distance(goal.number) <= distance) {
        i -= gauge.distance(goal.number) < distance && i > 0 ? 1 : 0;
        distance = gauge.distance(goal.number);
        aim = gauge.compared(goal.number);
        current = last().upTo(gauge.call(goal.number));
      }
    }
  }

  /**
   * Runs a sequence until a call throws, and takes note. Tells whether a test could hold what ran.
   */
  public boolean run(List<Call> calls) {
    player.charge(STEPS_TO_BREED);
    if (!isAllowed(calls)) {
      return false;
    }
    executed++;
    last = null;
    Mutants.activate(-1);
    boolean returned = player.play(calls);
    List<Call> made = player.calls();
    Call ending = made.get(made.size() - 1);
    if (ending.times() > 1 && !player.isSpoilt()) {
      return run(Edits.peeled(made, returned ? ending.times() - 1 : player.turns()));
    }
    int progress = archive.progress;
    if (!player.isSpoilt()
        && !player.startedThreads()
        && archive.note(gauge, made, !returned, this::last)) {
      learn(last(), archive.progress > progress);
    }
    if (!returned) {
      witness.accept(player);
      if (player.thrown() instanceof Abort abort && abort.reason() == Abort.Reason.CLOCK
          || player.thrown() instanceof OutOfMemoryError) {
        avoid(new Sequence(made));
      }
    }
    return !player.isSpoilt();
  }

  /** The sequence that has just run. */
  public Attempt last() {
    Attempt known = last;
    if (known != null) {
      return known;
    }
    List<Call> calls = List.copyOf(player.calls());
    BitSet objects = new BitSet();
    List<Object> results = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      Object result = player.result(i);
      if (result != null && Literals.exists(result)) {
        results.add(result);
      } else if (result instanceof byte[] bytes) {
        results.add(new String(bytes, StandardCharsets.ISO_8859_1));
      } else if (result != null
          && calls.get(i).times() == 1
          && (i == 0 || result != player.result(0))) {
        objects.set(i, !repertoire.methodsOf(calls.get(i)).isEmpty());
      }
    }
    List<Gauge.Compared> hints = new ArrayList<>();
    for (int i = 0; i < HINTS && gauge.size() > 0; i++) {
      int goal = gauge.goal(gauge.size() - 1 - (int) ((executed + i * 7L) % gauge.size()));
      Gauge.Compared compared = gauge.distance(goal) > 0 ? gauge.compared(goal) : null;
      if (compared != null) {
        hints.add(compared);
      }
    }
    boolean threw = player.thrown() != null;
    int inside = 0;
    while (inside < calls.size() && !repertoire.isInternal(calls.get(inside))) {
      inside++;
    }
    double cost =
        Attempt.cost(calls)
            + (inside < calls.size() ? Attempt.INTRUSION : 0)
            + (!threw ? 0 : player.threwDeliberately() ? Attempt.THROW : Attempt.STUMBLE);
    known = new Attempt(calls, threw, objects, results, hints, player.asked(), inside, cost);
    last = known;
    return known;
  }

  private void learn(Attempt attempt, boolean progress) {
    attempt.results().stream().filter(String.class::isInstance).forEach(vocabulary::add);
    for (int i = 0; i < gauge.size(); i++) {
      int goal = gauge.goal(i);
      if (program.points().get(Gauge.probe(goal)) instanceof Point.Entry entry) {
        entry.constants().forEach(vocabulary::add);
      }
    }
    gauge.texts().forEach(vocabulary::add);
    Set<Integer> repeated = new HashSet<>();
    int end = attempt.calls().size() - (attempt.threw() ? 1 : 0);
    for (int i = 0; progress && i < end; i++) {
      int position = i;
      Call call = attempt.calls().get(i);
      if (i == 0 && repertoire.roundTrip != null) {
        followUps.add(
            () ->
                Objects.requireNonNull(repertoire.roundTrip)
                    .after(attempt.calls().subList(0, end)));
      }
      if (attempt.objects().get(i)
          && (i == 0
              || i == end - 1
              || i == attempt.calls().get(attempt.calls().size() - 1).receiver())) {
        new LinkedHashSet<>(repertoire.methodsOf(call))
            .forEach(
                operation -> followUps.add(() -> breeder.extend(attempt, operation, position)));
      }
      int turns =
          attempt.calls().stream()
              .filter(other -> other.operation() == call.operation())
              .mapToInt(Call::times)
              .sum();
      if (turns > 3
          && call.arguments().size() - call.passed().size() == Math.min(1, call.times() - 1)
          && repeated.add(call.operation())) {
        for (Call turn :
            List.of(Edits.turn(call, 0), Edits.counting(Edits.turn(call, 0), value -> true))) {
          List<Call> longer = new ArrayList<>(attempt.calls());
          Edits.insert(longer, i + 1, Edits.repeated(turn, Math.min(MOST_TURNS, 3 * turns + 1)));
          followUps.add(() -> longer);
        }
      }
    }
  }
}
