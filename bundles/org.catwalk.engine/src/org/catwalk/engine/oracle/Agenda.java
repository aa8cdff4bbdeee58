package org.catwalk.engine.oracle;

import java.util.List;
import java.util.Map;

/**
 * What a worker has learnt for the review since its last report.
 *
 * @param rows for the key of a question, how many more rows depend on its answer
 */
public record Agenda(List<Question> questions, Map<Long, Long> rows) {
  public static final Agenda EMPTY = new Agenda(List.of(), Map.of());
}
