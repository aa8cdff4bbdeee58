package org.catwalk.engine.generation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.catwalk.engine.execution.Player;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.reach.Allowance;
import org.catwalk.engine.reach.Archive;
import org.catwalk.engine.reach.Attempt;
import org.catwalk.engine.reach.Search;
import org.eclipse.jdt.annotation.Nullable;

/** Searches for sequences whose visible outcomes tell each mutant from the class as it is. */
final class Hunt {
  private static final int CLIMB = 24;

  /**
   * A mutant is tried on this many of the first sequences that infect it, whoever they were for.
   */
  private static final int BY_THE_WAY = 12;

  /** So many shorter sequences are tried on a mutant that a longer one has killed. */
  private static final int POLISH = 60;

  private final Search search;
  private final BitSet spared;
  private final Examiner examiner;
  private final Stability stability;
  private final Predicate<Player> forbidden;
  private final Map<Integer, Prey> prey = new LinkedHashMap<>();
  private final List<Prey> alive = new ArrayList<>();
  private final BitSet dead = new BitSet();
  private int kills;

  private static final class Prey {
    final int mutant;

    /** Sequences that infect it, by how far the infection spread. */
    final List<Attempt> leads = new ArrayList<>();

    int spread;
    long tries;
    long spent;
    int polish;
    @Nullable Attempt killer;

    Prey(int mutant) {
      this.mutant = mutant;
    }
  }

  /** The spared mutants cost an earlier worker its life, and are never switched on. */
  Hunt(
      Search search,
      Examiner examiner,
      Stability stability,
      Predicate<Player> forbidden,
      BitSet spared) {
    this.search = search;
    this.examiner = examiner;
    this.stability = stability;
    this.forbidden = forbidden;
    this.spared = spared;
  }

  /** For each mutant that was told apart, a sequence that does it. */
  Map<Integer, Attempt> killers() {
    Map<Integer, Attempt> killers = new TreeMap<>();
    for (Prey one : prey.values()) {
      Attempt killer = one.killer;
      if (killer != null) {
        killers.put(one.mutant, killer);
      }
    }
    return killers;
  }

  void pursue(Allowance allowance) {
    Player player = search.player;
    Set<Attempt> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Attempt> known = new ArrayList<>(search.archive.corpus());
    search.archive.goals().stream()
        .filter(goal -> goal.own)
        .map(Archive.Goal::witness)
        .filter(Objects::nonNull)
        .forEach(witness -> known.add(Objects.requireNonNull(witness)));
    known.removeIf(attempt -> !distinct.add(attempt));
    known.sort(Comparator.comparingDouble(Attempt::cost));
    for (int i = 0; i < known.size() && !allowance.isHalfSpent(); i++) {
      allowance.progress();
      if (search.run(known.get(i).calls())) {
        consider(null);
      }
    }

    SplittableRandom random = search.random();
    while (allowance.remains() && !known.isEmpty()) {
      int before = kills;
      alive.removeIf(one -> dead.get(one.mutant));
      Prey aim =
          alive.isEmpty() || random.nextInt(6) == 0
              ? null
              : Collections.min(
                  alive, Comparator.comparingLong(one -> one.spent / (1 + one.spread)));
      long began = player.work();
      for (int i = 0;
          i < CLIMB && allowance.remains() && (aim == null || !dead.get(aim.mutant));
          i++) {
        List<Attempt> parents =
            aim == null || aim.leads.isEmpty() || random.nextInt(8) == 0
                ? known.subList(0, random.nextInt(known.size()) + 1)
                : aim.leads;
        if (search.vary(parents.get(random.nextInt(parents.size())), null)) {
          consider(aim);
        }
      }
      if (aim != null) {
        aim.spent += player.work() - began;
      }
      if (kills > before) {
        allowance.progress();
      }
    }
  }

  /** Tries the sequence that has just run on the mutants that it is worth trying on. */
  private void consider(@Nullable Prey aim) {
    BitSet infected = Mutants.infected();
    infected.andNot(spared);
    int length = search.player.calls().size();
    int living = 0;
    for (int mutant = infected.nextSetBit(0);
        mutant >= 0;
        mutant = infected.nextSetBit(mutant + 1)) {
      living += dead.get(mutant) ? 0 : 1;
    }
    List<Prey> chosen = new ArrayList<>();
    for (int mutant = infected.nextSetBit(0);
        mutant >= 0;
        mutant = infected.nextSetBit(mutant + 1)) {
      Prey one = prey.computeIfAbsent(mutant, this::sight);
      Attempt killer = one.killer;
      if (dead.get(mutant)
          ? killer != null
              && (length < killer.calls().size() || killer.cost() >= Attempt.INTRUSION)
              && search.last().cost() < killer.cost() - 5
              && one.polish++ < POLISH
          : one == aim || one.tries < BY_THE_WAY || search.random().nextInt(living) == 0) {
        chosen.add(one);
      }
    }
    if (chosen.isEmpty() || forbidden.test(search.player)) {
      return;
    }
    Attempt attempt = search.last();
    long state = search.player.fingerprint();
    long path = search.player.path();
    Examination examination = null;
    for (Prey one : chosen) {
      one.tries++;
      int spread = spread(attempt, one.mutant, state, path);
      if (spread >= one.spread) {
        follow(one, attempt, spread);
      }
      // Unless a result or a state differs, no observer can.
      if (spread > 1 || one.tries < 3) {
        examination = examination != null ? examination : examiner.examine(attempt.calls());
        if (examination != null
            && stability.shows(examination, examiner.differences(examination, one.mutant))) {
          kill(one, attempt);
        }
      }
    }
  }

  /** 0 when the run looks the same, 1 when only its path differs, and 2 when its results do. */
  private int spread(Attempt attempt, int mutant, long state, long path) {
    Player player = search.player;
    Mutants.activate(mutant);
    player.play(attempt.calls());
    Mutants.activate(-1);
    return player.isSpoilt() || player.fingerprint() != state ? 2 : player.path() != path ? 1 : 0;
  }

  private void follow(Prey one, Attempt attempt, int spread) {
    if (spread > one.spread) {
      one.leads.subList(Math.min(2, one.leads.size()), one.leads.size()).clear();
      one.spread = spread;
    }
    if (one.leads.size() < 8) {
      one.leads.add(attempt);
      return;
    }
    // Leads drift, but only rarely towards longer ones.
    int index = search.random().nextInt(2, 8);
    if (attempt.calls().size() <= one.leads.get(index).calls().size()
        || attempt.calls().size() < 30 && search.random().nextInt(one.spread > 1 ? 2 : 8) == 0) {
      one.leads.set(index, attempt);
    }
  }

  /** A test that intrudes or stumbles is a last resort, so the hunt goes on for a while. */
  private void kill(Prey one, Attempt attempt) {
    Attempt known = one.killer;
    if (known == null || attempt.cost() < known.cost()) {
      one.killer = attempt;
      kills += known == null ? 1 : 0;
    }
    dead.set(
        one.mutant, dead.get(one.mutant) || attempt.cost() < Attempt.INTRUSION || one.tries > 200);
  }

  private Prey sight(int mutant) {
    Prey one = new Prey(mutant);
    alive.add(one);
    return one;
  }
}
