package org.catwalk.engine.sequence;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A type, named without loading it.
 *
 * @param binary its erasure, as {@link Class#getName} spells it
 * @param source as Java source with imports spells it: {@code List<Cart.Line>}
 */
public record TypeName(String binary, String source) {
  /** The source without type arguments. Filtering a cycle asks this for every call of every row. */
  String erased() {
    return source.indexOf('<') < 0 ? source : source.replaceAll("<.*>", "");
  }

  /** The erasure's simple name: {@code Line[]}. */
  public String simple() {
    String erased = erased();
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
