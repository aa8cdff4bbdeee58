package org.catwalk.engine.protocol;

import java.util.List;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.settings.Convention;

/**
 * The operations of a class. An operation's number is its position in {@code operations}.
 *
 * @param operations the starts, then the methods, each in canonical order
 * @param notes what the user should know about how they were chosen
 */
public record Protocol(
    Shape type,
    Convention convention,
    List<Callable> operations,
    int starts,
    List<Report.Skipped> skipped,
    List<String> notes) {

  public int size() {
    return operations.size();
  }

  public Member member(int operation) {
    return operations.get(operation).member();
  }
}
