package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;

/** Saved contents of arrays. */
final class ArrayValues {
  /** Arrays and their copies, in turn. */
  private Object[] pairs = {};

  private int size;

  void clear() {
    size = 0;
  }

  void save(Object array, int length) {
    if (size == pairs.length) {
      pairs = Arrays.copyOf(pairs, 2 * size + 8);
    }
    // The last snapshot made here is most often of the same objects, and its copy will do again.
    if (pairs[size] != array) {
      pairs[size] = array;
      pairs[size + 1] = Array.newInstance(array.getClass().getComponentType(), length);
    }
    System.arraycopy(array, 0, pairs[size + 1], 0, length);
    size += 2;
  }

  boolean differs() {
    for (int i = 0; i < size; i += 2) {
      if (pairs[i] instanceof Object[] live
          ? mismatch(live, (Object[]) pairs[i + 1], 0) >= 0
          : !Objects.deepEquals(pairs[i], pairs[i + 1])) {
        return true;
      }
    }
    return false;
  }

  void restore() {
    for (int i = 0; i < size; i += 2) {
      Object array = pairs[i];
      if (array instanceof Object[] live) {
        Object[] saved = (Object[]) pairs[i + 1];
        for (int at = mismatch(live, saved, 0); at >= 0; at = mismatch(live, saved, at + 1)) {
          live[at] = saved[at];
        }
      } else if (array instanceof int[] live) {
        System.arraycopy((int[]) pairs[i + 1], 0, live, 0, live.length);
      } else {
        System.arraycopy(pairs[i + 1], 0, array, 0, Array.getLength(array));
      }
    }
  }

  private static int mismatch(Object[] live, Object[] saved, int from) {
    for (int i = from; i < live.length; i++) {
      if (live[i] != saved[i]) {
        return i;
      }
    }
    return -1;
  }
}
