package org.catwalk.engine.store;

import org.eclipse.jdt.annotation.Nullable;

/** A result that has no literal, in words. */
public record Described(String text) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Described described && text.equals(described.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
