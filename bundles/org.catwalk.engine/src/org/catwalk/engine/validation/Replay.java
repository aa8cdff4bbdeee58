package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.settings.Settings;

/** Runs every sequence that the oracle holds, whatever the cycles will choose to run. */
final class Replay {
  /** The calls that may be spent on looking two calls past those whose effect has changed. */
  private static final int FURTHER_CALLS = 200_000;

  private final Lane lane;
  private final Validation validation;
  private final Sight sight;
  private final Steadiness steadiness;
  private final Map<Case, String> failures = new HashMap<>();
  private int allowance = FURTHER_CALLS;

  Replay(Lane lane, Validation validation) {
    this.lane = lane;
    this.validation = validation;
    sight = validation.sight(lane);
    steadiness = validation.steadiness(lane);
  }

  void run() {
    Case root = validation.ledger.root;
    visit(root);
    List<Case> drifted = new ArrayList<>();
    for (Case known : root.tree()) {
      Entry entry = known.entry;
      String actual = failures.get(known);
      boolean tainted = known.tainted || known.children.stream().anyMatch(Replay::hasChanged);
      known.children.forEach(child -> child.tainted = tainted);
      if (entry != null && actual != null) {
        validation.mismatches.add(known, entry, actual);
      } else if (entry != null
          && known.returned
          && known.loop() >= 0
          && known.ancestor(known.loop()).state != known.state) {
        validation.mismatches.drifted(known, entry);
        drifted.add(known);
      }
    }
    // No strategy need extend these, since their states may well be old ones.
    Set<Integer> shown = new HashSet<>();
    for (int depth = 1; depth <= 2; depth++) {
      for (Case known : drifted) {
        if (!shown.contains(known.call().operation())
            && !known.tainted
            && probe(known, known.path, known.ancestor(known.loop()), depth)) {
          shown.add(known.call().operation());
        }
      }
    }
  }

  private static boolean hasChanged(Case known) {
    return known.verdict == Verdict.FAILED && !known.is(Entry.Ruling.REJECTED);
  }

  private void visit(Case prefix) {
    for (Case known : prefix.children) {
      if (!lane.strikes().isOut(known.call().operation()) && Steadiness.reach(lane, prefix.path)) {
        replay(known);
      }
      if (known.returned) {
        visit(known);
      }
    }
  }

  private void replay(Case known) {
    Ending ending = lane.attempt(known.call());
    if (ending != null && ending.strikes() > 0) {
      lane.strike(known.call().operation(), ending.strikes());
    }
    known.sound = Judge.isSound(lane, ending);
    known.returned =
        ending == null
            && (known.position() > 0
                || lane.result() != null
                || known.call().member().result().isVoid());
    known.state = known.returned ? lane.exactlyAfter() : 0;
    Entry entry = known.entry;
    if (entry != null && (ending == null || !ending.isExcused())) {
      String actual =
          ending == Ending.UNBUILT
              ? "an argument that cannot be built"
              : sight.outcome(known.call(), ending);
      if (known.sound && entry.judge(actual) != Verdict.PASSED) {
        actual = steadiness.steady(List.of(known.path), actual);
      }
      known.varies = actual == null;
      known.verdict = actual == null ? Verdict.UNCHECKED : entry.judge(actual);
      if (actual != null && known.verdict == Verdict.FAILED) {
        failures.put(known, actual);
      }
    }
    // While the oracle wants the call to return, what follows it may come back to life.
    if (!known.returned && known.sound && !known.varies && known.verdict != Verdict.FAILED) {
      for (Case later : known.tree()) {
        Entry unreachable = later.entry;
        if (later != known && unreachable != null) {
          validation.ledger.addStale(
              "It goes on after "
                  + known.call().member().signature()
                  + ", which now ends the sequence",
              unreachable);
        }
      }
    }
  }

  /**
   * Makes, after a path, the calls that the oracle knows after the case which that should equal.
   */
  private boolean probe(Case culprit, Call[] path, Case equal, int depth) {
    int shared = culprit.loop();
    int shift = culprit.position() - shared;
    for (Case next : equal.children) {
      Entry entry = next.entry;
      if (entry == null
          || next.verdict != Verdict.PASSED
          || path.length > Settings.MAX_DEPTH
          || lane.strikes().isOut(next.call().operation())) {
        continue;
      }
      Call[] longer = Arrays.copyOf(path, path.length + 1);
      Call call =
          next.call().renumbered(position -> position <= shared ? position : position + shift);
      longer[path.length] = call;
      if (depth > 1) {
        allowance -= next.children.size();
        if (allowance > 0 && next.returned && probe(culprit, longer, next, depth - 1)) {
          return true;
        }
      } else if (Steadiness.reach(lane, path)) {
        Ending ending = lane.attempt(call);
        String actual =
            ending == null || ending.completed() || ending.fault() != null
                ? sight.outcome(call, ending)
                : null;
        if (actual != null
            && entry.judge(actual) == Verdict.FAILED
            && Judge.isSound(lane, ending)) {
          actual = steadiness.steady(List.of(longer), actual);
        }
        if (actual != null && entry.judge(actual) == Verdict.FAILED) {
          validation.mismatches.add(
              new Mismatches.SideEffect(culprit, new Sequence(List.of(longer)), entry, actual));
          return true;
        }
      }
    }
    return false;
  }
}
