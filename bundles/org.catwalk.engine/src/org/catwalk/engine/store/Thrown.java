package org.catwalk.engine.store;

import org.eclipse.jdt.annotation.Nullable;

/** A call that did not return, in words, and whether that is an error finding. */
public record Thrown(String text, boolean fault) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Thrown thrown && fault == thrown.fault && text.equals(thrown.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
