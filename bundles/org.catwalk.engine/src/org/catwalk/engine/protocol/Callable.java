package org.catwalk.engine.protocol;

import java.util.Comparator;
import java.util.List;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;

/** A member, with the types that its arguments must have. */
public record Callable(Member member, List<Shape> parameters, Shape result) {
  /** By name, then by parameter types. */
  public static final Comparator<Callable> CANONICAL_ORDER =
      (first, second) -> first.sortKey().compareTo(second.sortKey());

  private String sortKey() {
    StringBuilder key = new StringBuilder(member.name());
    for (TypeName parameter : member.parameters()) {
      key.append(' ').append(parameter.simple()).append('\1').append(parameter.binary());
    }
    return key.toString();
  }
}
