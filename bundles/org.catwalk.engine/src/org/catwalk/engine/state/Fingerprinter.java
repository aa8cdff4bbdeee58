package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Date;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.BlockingQueue;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Hashes an object graph by content, with its sharing and cycles. One thread may use it at a time.
 */
public final class Fingerprinter {
  private final int treeDepth;
  private final Walk walk = new Walk();
  private long hash;
  private long elements;
  private boolean beyondDepth;

  public Fingerprinter(int treeDepth) {
    this.treeDepth = treeDepth;
  }

  /** Gives a lambda's class, whose own name differs from lane to lane, a name that does not. */
  public static void nameLambda(Class<?> generated, String name) {
    Layout.of(generated).hash = Hashing.of(name);
  }

  public long of(@Nullable Object root) {
    walk.clear();
    hash = 0;
    beyondDepth = false;
    refer(root);
    int depth = -1;
    for (int next = 0, levelEnd = 0; next < walk.size(); next++) {
      if (next == levelEnd) {
        levelEnd = walk.size();
        beyondDepth = ++depth >= treeDepth;
      }
      read(walk.object(next), walk.layout(next));
    }
    return hash;
  }

  /** How many elements of primitive arrays it has read since this was last asked. */
  public long takeElements() {
    long read = elements;
    elements = 0;
    return read;
  }

  private void refer(@Nullable Object object) {
    if (object == null) {
      add(0);
      return;
    }
    Layout layout = walk.layoutOfNext(object);
    add(layout.hash);
    if (layout.nature == Nature.VALUE) {
      add(Hashing.ofValue(object));
    } else if (beyondDepth) {
      add(object instanceof Enum<?> constant ? constant.ordinal() : 0);
    } else if (layout.nature != Nature.OPAQUE && layout.nature != Nature.ACTIVE) {
      int number = walk.find(object);
      add(number >= 0 ? number : walk.add(object, layout));
    }
  }

  private void read(Object object, Layout layout) {
    if (layout.nature == Nature.PRIMITIVE_ARRAY) {
      add(Hashing.ofPrimitives(object));
      elements += Array.getLength(object);
    } else if (object instanceof Object[] array) {
      add(array.length);
      for (Object element : array) {
        refer(element);
      }
    } else if (layout.nature == Nature.THREAD_LOCAL) {
      refer(new Cell.Local((ThreadLocal<?>) object).get());
    } else if (layout.content == Layout.Content.FIELDS || layout.mayRunUsersCode(object)) {
      readFields(object, layout);
    } else {
      readContent(object, layout.content);
      if (!Nature.isJdk(layout.type)) {
        readFields(object, layout);
      }
    }
  }

  private void readFields(Object object, Layout layout) {
    for (long offset : layout.words) {
      add(Memory.RAW.getInt(object, offset));
    }
    for (long offset : layout.bytes) {
      add(Memory.RAW.getByte(object, offset));
    }
    for (long offset : layout.floats) {
      add(Float.floatToIntBits(Memory.RAW.getFloat(object, offset)));
    }
    for (long offset : layout.doubles) {
      add(Double.doubleToLongBits(Memory.RAW.getDouble(object, offset)));
    }
    for (long offset : layout.references) {
      refer(Memory.RAW.getReference(object, offset));
    }
  }

  private void readContent(Object object, Layout.Content content) {
    try {
      if (content == Layout.Content.ELEMENTS) {
        for (Object element : (Collection<?>) object) {
          refer(element);
        }
      } else if (content == Layout.Content.ENTRIES) {
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
          refer(entry.getKey());
          refer(entry.getValue());
        }
      } else {
        add(object instanceof Date date ? date.getTime() : Hashing.of(object.toString()));
      }
      if (object instanceof SortedMap<?, ?> sorted) {
        refer(sorted.comparator());
      } else if (object instanceof SortedSet<?> sorted) {
        refer(sorted.comparator());
      } else if (object instanceof java.util.PriorityQueue<?> sorted) {
        refer(sorted.comparator());
      } else if (object instanceof BlockingQueue<?> bounded) {
        add(bounded.remainingCapacity());
      }
      add(-1);
    } catch (RuntimeException e) {
      // A view whose collection has changed under it: being broken is its state.
      add(-2);
    }
  }

  private void add(long value) {
    hash = Hashing.mix(hash, value);
  }
}
