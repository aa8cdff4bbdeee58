package org.catwalk.engine.generation;

import java.util.BitSet;
import java.util.List;
import org.catwalk.engine.execution.Climate;
import org.catwalk.engine.observe.Variance;
import org.catwalk.engine.probe.Mutants;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** Tells which outcomes of an examination a test may rely on. */
final class Stability {
  private final Examiner examiner;
  private final Variance variance;
  private @Nullable Examination last;
  private BitSet lastUnstable = new BitSet();

  Stability(Examiner examiner) {
    this.examiner = examiner;
    variance = new Variance(examiner.player, examiner.outcomes);
  }

  /** Whether any of these positions is one that a test could assert. */
  boolean shows(Examination examination, BitSet positions) {
    if (positions.isEmpty()) {
      return false;
    }
    BitSet stable = (BitSet) positions.clone();
    stable.andNot(unstable(examination));
    return !stable.isEmpty();
  }

  /**
   * The positions that depend on the clock, chance, hashes or the place; all if the sequence does.
   */
  BitSet unstable(Examination examination) {
    if (examination != last) {
      last = examination;
      lastUnstable = find(examination);
    }
    return lastUnstable;
  }

  private BitSet find(Examination examination) {
    Mutants.activate(-1);
    Variance.Varying varying = variance.of(examination.calls(), true);
    BitSet unstable = new BitSet();
    if (varying.unsureFrom() <= examination.focus()) {
      unstable.set(0, examination.message() + 1);
      return unstable;
    }
    for (int i = examination.focus(); i < examination.calls().size(); i++) {
      unstable.set(i, varying.at(i));
    }
    if (examination.threw()) {
      unstable.set(examination.message(), unstable.get(examination.focus()));
      unstable.clear(examination.focus());
    }
    for (Climate climate :
        examination.requests().isEmpty() ? List.<Climate>of() : Climate.others().subList(0, 4)) {
      examiner.player.setClimate(climate);
      Examination other =
          examiner.examineStaged(examination.calls().subList(0, examination.focus() + 1));
      examiner.player.setClimate(Climate.USUAL);
      if (other == null || !blur(examination.requests(), other.requests())) {
        unstable.set(examination.interactions());
      }
    }
    return unstable;
  }

  /** Forgets the arguments that differ. False when the calls themselves do. */
  private static boolean blur(
      List<Examination.Request> requests, List<Examination.Request> others) {
    for (int i = 0; i < requests.size() && requests.size() == others.size(); i++) {
      TestCase.Invocation own = requests.get(i).invocation();
      TestCase.Invocation other = others.get(i).invocation();
      if (!own.method().equals(other.method())) {
        return false;
      }
      for (int index = 0; index < own.arguments().size(); index++) {
        if (!own.arguments().get(index).equals(other.arguments().get(index))) {
          own.arguments().set(index, new Value.Any(own.method().typing().parameters().get(index)));
        }
      }
    }
    return requests.size() == others.size();
  }
}
