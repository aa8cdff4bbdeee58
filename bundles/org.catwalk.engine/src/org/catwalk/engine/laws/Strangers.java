package org.catwalk.engine.laws;

import java.util.List;
import org.catwalk.engine.execution.Bench;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;

/** Checks that {@code equals} is symmetric with objects of other classes. */
record Strangers(Bench bench, Member equals, Member eitherEquals, Complaint complaint) {

  /** Reports a broken rule. */
  interface Complaint {
    void broken(String rule, Sequence sequence, Expectation expectation);
  }

  /** The relatives are objects of the class's superclasses. */
  void check(List<Specimen> specimens, List<Specimen> relatives) {
    Law law = Law.SYMMETRIC_WITH_SUPERCLASS;
    for (Specimen specimen : specimens) {
      for (Specimen relative : relatives) {
        if (disagree(specimen.object(), relative.object())) {
          Sequence sequence = law.sequence(List.of(specimen, relative), name -> equals);
          complaint.broken(law.rule, sequence, law.expectation(sequence));
          return;
        }
      }
      // A wrapper may claim to equal what it wraps, which cannot return the favour.
      for (Value argument : specimen.sequence().calls().get(0).arguments()) {
        if (argument instanceof Value.Literal literal
            && disagree(specimen.object(), literal.constant())) {
          Specimen.Scene scene = new Specimen.Scene(List.of(specimen));
          Sequence sequence =
              scene
                  .call(0, equals, List.of(literal))
                  .call(0, eitherEquals, List.of(literal, scene.specimen(0)))
                  .sequence();
          complaint.broken(
              "equals must be symmetric, but the object equals a "
                  + literal.constant().getClass().getSimpleName(),
              sequence,
              law.expectation(sequence));
          return;
        }
      }
    }
  }

  private boolean disagree(Object own, Object other) {
    Object forth = bench.call(equals, own, other);
    Object back = bench.call(eitherEquals, other, own);
    return forth != null && back != null && !forth.equals(back);
  }
}
