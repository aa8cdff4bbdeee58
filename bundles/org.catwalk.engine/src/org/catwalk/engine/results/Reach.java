package org.catwalk.engine.results;

import java.util.List;

/**
 * What the search beyond the cycles did.
 *
 * @param executed the sequences that it ran
 * @param rows the shortest of them for each thing that the cycles had not reached
 * @param uncovered one entry for each branch that no sequence took, in order of line
 */
public record Reach(long executed, List<Row> rows, List<Place> uncovered) {
  public static final Reach NONE = new Reach(0, List.of(), List.of());
}
