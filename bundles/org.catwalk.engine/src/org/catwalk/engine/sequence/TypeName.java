package org.catwalk.engine.sequence;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A type, named without loading it.
 *
 * @param binary its erasure, as {@link Class#getName} spells it
 * @param source as Java source with imports spells it: {@code List<Cart.Line>}
 */
public record TypeName(String binary, String source) {
  /** The erasure's simple name: {@code Line[]}. */
  public String simple() {
    String erased = source.replaceAll("<.*>", "");
    return erased.substring(erased.lastIndexOf('.') + 1);
  }

  public boolean isVoid() {
    return binary.equals("void");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypeName that
        && binary.equals(that.binary)
        && source.equals(that.source);
  }

  @Override
  public int hashCode() {
    return binary.hashCode();
  }
}
