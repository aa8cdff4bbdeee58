package org.catwalk.engine.results;

import java.util.List;

/**
 * One cause of trouble, with the shortest sequence that shows it.
 *
 * @param member the signature of the operation whose call showed it
 * @param statements the sequence as Java, one statement each
 */
public record Finding(
    FindingKind kind, String member, Place place, String message, List<String> statements) {
  public Severity severity() {
    return kind.severity();
  }
}
