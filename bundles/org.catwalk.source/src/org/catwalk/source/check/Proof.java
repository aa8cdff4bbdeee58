package org.catwalk.source.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.catwalk.engine.results.Mishap;
import org.catwalk.engine.supervisor.Rehearsal;
import org.catwalk.source.junit.Draft;
import org.catwalk.source.junit.Spot;
import org.catwalk.source.junit.Surroundings;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.syntax.Listing;

/** One writing of a test class, and the corrections that its compiling and running call for. */
final class Proof {
  /** From this round on, a test loses all that follows an unstable assertion at once. */
  private static final int IMPATIENT = 2;

  /** From this round on, nothing is repaired. */
  private static final int LAST_REPAIRS = 6;

  final Listing listing;

  private final TestClass tests;
  private final int round;
  private final Collection<Remark> remarks;
  private final List<String> names;
  private final Map<Integer, Optional<Draft>> corrected = new HashMap<>();
  private final Map<Integer, Set<String>> warnings = new HashMap<>();
  private final Map<String, Set<String>> suppressed = new HashMap<>();

  Proof(TestClass tests, int round, Collection<Remark> remarks) {
    this.tests = tests;
    this.round = round;
    this.remarks = remarks;
    listing = tests.write(Surroundings.NONE);
    names = tests.testNames(Surroundings.NONE);
  }

  TestClass tests() {
    return tests;
  }

  /** Whether what runs has changed, so that it must be tried again. */
  boolean isChanged() {
    return !corrected.isEmpty();
  }

  TestClass corrected() {
    List<Draft> drafts = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Draft draft = tests.drafts().get(i);
      Set<String> tokens = warnings.getOrDefault(i, Set.of());

      corrected.getOrDefault(i, Optional.of(draft.suppressing(tokens))).ifPresent(drafts::add);
    }
    return new TestClass(tests.kind(), tests.suite(), tests.dialect(), drafts, suppressed);
  }

  /** Those that may run. */
  List<Rehearsal.Test> runnable() {
    List<Rehearsal.Test> runnable = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (tests.drafts().get(i).disabled() == null) {
        runnable.add(
            new Rehearsal.Test(
                tests.qualifiedName(), names.get(i), tests.kind() == TestClass.Kind.FINDINGS));
      }
    }
    return runnable;
  }

  void hear(Compiler.Problem problem) {
    Object spot = listing.origin(problem.line()).orElse("");
    String token = problem.token();
    String reason = "it does not compile cleanly (" + problem.message() + ")";
    if (spot instanceof Spot.InTest test && token != null) {
      warnings.computeIfAbsent(test.draft(), draft -> new HashSet<>()).add(token);
    } else if (spot instanceof Spot.InTest test) {
      hearError(test, reason);
    } else if (spot instanceof Spot.InHelper helper && token != null) {
      suppressed.computeIfAbsent(helper.key(), key -> new HashSet<>()).add(token);
    } else if (spot instanceof Spot.InHelper helper) {
      for (int i = 0; i < names.size(); i++) {
        if (TestClass.needs(tests.drafts().get(i), helper.key())) {
          correct(i, Optional.empty(), reason);
        }
      }
    }
  }

  private void hearError(Spot.InTest spot, String reason) {
    Draft draft = tests.drafts().get(spot.draft());
    if (draft.spelling() != Draft.Spelling.EXPLICIT) {
      Draft.Spelling surer =
          draft.takesLiberties() ? Draft.Spelling.FAITHFUL : Draft.Spelling.EXPLICIT;
      corrected.putIfAbsent(spot.draft(), Optional.of(draft.spelt(surer)));
    } else {
      boolean repairable = draft.finding() == null && round < LAST_REPAIRS;
      correct(
          spot.draft(),
          repairable ? Repairs.without(draft, spot, false) : Optional.empty(),
          reason);
    }
  }

  void hear(Mishap mishap) {
    int index = names.indexOf(mishap.method());
    Draft draft = tests.drafts().get(index);
    boolean failed =
        mishap.kind() == Mishap.Kind.ASSERTION || mishap.kind() == Mishap.Kind.EXCEPTION;
    if (draft.finding() != null) {
      String reason =
          mishap.kind() == Mishap.Kind.PASS
              ? "the fault does not show in every run"
              : mishap.text();
      corrected.put(index, Optional.of(draft.disabledBecause("Not run, because " + reason)));
      remarks.add(new Remark(Remark.Measure.DISABLED, names.get(index), reason));
    } else if (failed && draft.takesLiberties()) {
      corrected.put(index, Optional.of(draft.spelt(Draft.Spelling.FAITHFUL)));
    } else if (failed
        && round < LAST_REPAIRS
        && listing.origin(mishap.line()).orElse("") instanceof Spot.InTest spot) {
      boolean observes =
          spot.step() > draft.test().focus() && spot.step() < draft.test().steps().size();
      correct(
          index,
          observes && round >= IMPATIENT
              ? Repairs.cutAt(draft, spot.step())
              : Repairs.without(draft, spot, mishap.kind() == Mishap.Kind.EXCEPTION),
          mishap.text());
    } else {
      correct(index, Optional.empty(), mishap.text());
    }
  }

  private void correct(int index, Optional<Draft> draft, String reason) {
    if (!corrected.containsKey(index)) {
      corrected.put(index, draft);
      remarks.add(
          new Remark(
              draft.isPresent() ? Remark.Measure.REPAIRED : Remark.Measure.DROPPED,
              names.get(index),
              reason));
    }
  }
}
