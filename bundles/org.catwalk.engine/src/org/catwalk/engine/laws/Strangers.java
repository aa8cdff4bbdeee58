package org.catwalk.engine.laws;

import java.util.List;
import org.catwalk.engine.execution.Bench;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;

/** Checks that {@code equals} is symmetric with objects of other classes. */
record Strangers(Bench bench, Member equals, Member anyEquals, Relation.Complaint complaint) {
  /** The relatives are objects of the class's superclasses. */
  void check(List<Specimen> specimens, List<Specimen> relatives) {
    for (Specimen specimen : specimens) {
      for (Specimen relative : relatives) {
        if (disagree(specimen.object(), relative.object())) {
          complaint.broken(
              "equals",
              "equals must be symmetric, but is not with an object of the superclass",
              List.of(specimen, relative),
              "%1$s.equals(%2$s);",
              "%2$s.equals(%1$s);");
          return;
        }
      }
      // A wrapper may claim to equal what it wraps, which cannot return the favour.
      for (Value argument : specimen.sequence().calls().get(0).arguments()) {
        if (argument instanceof Value.Literal literal
            && disagree(specimen.object(), literal.constant())) {
          String text = Literals.of(literal.constant()).replace("%", "%%");
          complaint.broken(
              "equals",
              "equals must be symmetric, but the object equals a "
                  + literal.constant().getClass().getSimpleName(),
              List.of(specimen),
              "%s.equals(" + text + ");",
              "Objects.equals(" + text + ", %s);");
          return;
        }
      }
    }
  }

  private boolean disagree(Object own, Object other) {
    Object forth = bench.call(equals, own, other);
    Object back = bench.call(anyEquals, other, own);
    return forth != null && back != null && !forth.equals(back);
  }
}
