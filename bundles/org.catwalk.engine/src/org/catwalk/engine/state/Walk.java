package org.catwalk.engine.state;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** The objects met so far in a breadth-first walk, numbered in the order of meeting. */
final class Walk {
  /** Up to here a scan beats asking the JVM for the identity hashes of new objects. */
  private static final int SCANNED = 48;

  private @Nullable Object[] objects = new Object[SCANNED];
  private @Nullable Layout[] layouts = new Layout[SCANNED];
  private Map<Object, Integer> numbers = new IdentityHashMap<>(0);
  private int size;

  void clear() {
    if (size > SCANNED) {
      objects = new Object[SCANNED];
      layouts = new Layout[SCANNED];
      numbers = new IdentityHashMap<>(0);
    }
    size = 0;
  }

  int size() {
    return size;
  }

  Object object(int number) {
    return Objects.requireNonNull(objects[number]);
  }

  Layout layout(int number) {
    return Objects.requireNonNull(layouts[number]);
  }

  /** The object's number, or -1 if it is new. */
  int find(Object object) {
    @Nullable Object[] met = objects;
    for (int i = Math.min(size, SCANNED) - 1; i >= 0; i--) {
      if (met[i] == object) {
        return i;
      }
    }
    return size > SCANNED ? numbers.getOrDefault(object, -1) : -1;
  }

  /** The last walk most often met an object of the same class at this point. */
  Layout layoutOfNext(Object object) {
    Layout likely = size < layouts.length ? layouts[size] : null;
    return likely != null && likely.type == object.getClass()
        ? likely
        : Layout.of(object.getClass());
  }

  /** Gives a new object the next number. */
  int add(Object object, Layout layout) {
    if (size >= SCANNED) {
      numbers.put(object, size);
      if (size == objects.length) {
        objects = Arrays.copyOf(objects, 2 * size);
        layouts = Arrays.copyOf(layouts, 2 * size);
      }
    }
    objects[size] = object;
    layouts[size] = layout;
    return size++;
  }
}
