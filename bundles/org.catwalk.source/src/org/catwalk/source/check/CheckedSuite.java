package org.catwalk.source.check;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.results.Suite;
import org.catwalk.source.junit.TestClass;

/** The two classes of a suite, as they compiled and ran, and what it took to get them there. */
public record CheckedSuite(TestClass behaviour, TestClass findings, List<Remark> remarks) {
  public List<TestClass> classes() {
    return List.of(behaviour, findings);
  }

  /** What the user should know of the suite, in sentences. */
  public List<String> notes() {
    Suite.Strength strength = behaviour.suite().strength();
    List<String> notes = new ArrayList<>();
    notes.add(
        "The tests chosen take "
            + strength.coveredBranches()
            + " of "
            + strength.branches()
            + " branches"
            + (strength.mutants() == 0
                ? "."
                : ", and catch "
                    + strength.killedMutants()
                    + " of "
                    + strength.mutants()
                    + " small faults."));
    notes.addAll(behaviour.suite().notes());
    remarks.forEach(remark -> notes.add(remark.sentence()));

    return notes;
  }
}
