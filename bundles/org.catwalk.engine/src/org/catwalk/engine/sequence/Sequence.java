package org.catwalk.engine.sequence;

import java.util.List;

/** A start and the methods called after it. */
public record Sequence(List<Call> calls) {
  public Call last() {
    return calls.get(calls.size() - 1);
  }

  /** As Java, one statement for each call. */
  public List<String> statements() {
    return JavaText.statements(this, "");
  }
}
