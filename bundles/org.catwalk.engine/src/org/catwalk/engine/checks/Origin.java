package org.catwalk.engine.checks;

import org.eclipse.jdt.annotation.Nullable;

/**
 * Where a value in a method came from. Sets of parameters are bit masks, by position.
 *
 * @param bare the parameter that it is, unchanged but for casts, boxing and unwrapping
 * @param numbers the numeric parameters that it was worked out from
 * @param objects the other parameters that it was read from or worked out from
 */
record Origin(int size, long bare, long numbers, long objects)
    implements org.objectweb.asm.tree.analysis.Value {
  static Origin unknown(int size) {
    return new Origin(size, 0, 0, 0);
  }

  @Override
  public int getSize() {
    return size;
  }

  long sources() {
    return numbers | objects;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Origin that
        && size == that.size
        && bare == that.bare
        && numbers == that.numbers
        && objects == that.objects;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bare + 31 * numbers + 961 * objects);
  }
}
