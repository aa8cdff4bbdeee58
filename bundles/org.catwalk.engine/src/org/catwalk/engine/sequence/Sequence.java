package org.catwalk.engine.sequence;

import java.util.ArrayList;
import java.util.List;

/** Calls in order. In a cycle: a start, and methods called on the object that it gave. */
public record Sequence(List<Call> calls) {
  public Call last() {
    return calls.get(calls.size() - 1);
  }

  /** Whether the object under test is ever an argument. */
  public boolean passesItself() {
    List<Value> values = new ArrayList<>();
    calls.forEach(call -> Value.visit(call.arguments(), values::add));
    return values.contains(new Value.Earlier(0));
  }

  /** As Java, one statement for each call. */
  public List<String> statements() {
    return JavaText.statements(this);
  }
}
