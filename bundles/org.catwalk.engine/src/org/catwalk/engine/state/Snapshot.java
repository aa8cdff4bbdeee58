package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Every variable under some roots, with its value at one moment. Restoring writes the values back
 * into the same objects, so identities hold and the prefix that led here need not run again.
 */
public final class Snapshot {
  /** Building a longer array again costs no more than comparing it with a copy, and no memory. */
  private static final int LONGEST_COPIED = 1 << 22;

  private final Walk walk = new Walk();
  private final FieldValues fields = new FieldValues();
  private final ArrayValues arrays = new ArrayValues();
  private final ArrayList<Cell> cells = new ArrayList<>();
  private final ArrayList<@Nullable Object> cellValues = new ArrayList<>();
  private int walked;
  private long size;
  private boolean whole = true;

  public void clear() {
    walk.clear();
    fields.clear();
    arrays.clear();
    cells.clear();
    cellValues.clear();
    walked = 0;
    size = 0;
    whole = true;
  }

  /** Adds the graph under a root. */
  public void add(@Nullable Object root) {
    meet(root);
    for (; walked < walk.size(); walked++) {
      save(walk.object(walked), walk.layout(walked));
    }
  }

  /** Adds a static field and the graph under it. What cannot be restored there is left as it is. */
  void addStatic(Cell.Static cell) {
    boolean wasWhole = whole;
    add(Modifier.isFinal(cell.field().getModifiers()) ? cell.get() : remember(cell));
    whole = wasWhole;
  }

  /**
   * False when part of the state lies where a snapshot cannot follow, so that only replay will do.
   */
  public boolean isWhole() {
    return whole;
  }

  /** The number of variables that can change. */
  public long size() {
    return size;
  }

  /** Whether any variable has another value now. The content may be equal all the same. */
  public boolean differs() {
    for (int i = 0; i < cells.size(); i++) {
      if (!cells.get(i).holds(cellValues.get(i))) {
        return true;
      }
    }
    return fields.differs() || arrays.differs();
  }

  public void restore() {
    fields.restore();
    arrays.restore();
    for (int i = 0; i < cells.size(); i++) {
      cells.get(i).set(cellValues.get(i));
    }
  }

  private void meet(@Nullable Object object) {
    if (object == null
        || object instanceof Integer
        || object instanceof String
        || walk.find(object) >= 0) {
      return;
    }
    Layout layout = walk.layoutOfNext(object);
    if (layout.nature == Nature.FOREIGN || layout.nature == Nature.ACTIVE) {
      whole = false;
    } else if (layout.nature != Nature.VALUE && layout.nature != Nature.OPAQUE) {
      walk.add(object, layout);
    }
  }

  private void save(Object object, Layout layout) {
    if (layout.nature == Nature.PLAIN) {
      size += layout.mutableWords.length + layout.mutableReferences.length;
      fields.saveWords(object, layout.mutableWords);
      for (long offset : layout.mutableReferences) {
        meet(fields.saveReference(object, offset));
      }
      for (long offset : layout.finalReferences) {
        meet(Memory.RAW.getReference(object, offset));
      }
    } else if (layout.nature == Nature.THREAD_LOCAL) {
      meet(remember(new Cell.Local((ThreadLocal<?>) object)));
    } else {
      saveArray(object, Array.getLength(object));
    }
  }

  private void saveArray(Object array, int length) {
    size += length;
    if (length > LONGEST_COPIED) {
      whole = false;
    } else if (length > 0) {
      arrays.save(array, length);
      if (array instanceof Object[] elements) {
        for (Object element : elements) {
          meet(element);
        }
      }
    }
  }

  private @Nullable Object remember(Cell cell) {
    Object value = cell.get();
    size++;
    cells.add(cell);
    cellValues.add(value);
    return value;
  }
}
