package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
  private final List<Object[]> objectArrays = new ArrayList<>();
  private final List<Object> primitiveArrays = new ArrayList<>();
  private final List<Cell> cells = new ArrayList<>();
  private final List<@Nullable Object> cellValues = new ArrayList<>();
  private int walked;
  private long size;
  private boolean whole = true;

  public void clear() {
    walk.clear();
    fields.clear();
    objectArrays.clear();
    primitiveArrays.clear();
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
    if (Modifier.isFinal(cell.field().getModifiers())) {
      add(cell.get());
    } else {
      add(remember(cell));
    }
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
    return sweep(false);
  }

  public void restore() {
    sweep(true);
  }

  private boolean sweep(boolean write) {
    if (fields.sweep(write) && !write) {
      return true;
    }
    boolean differs = false;
    for (int i = 0; i < objectArrays.size(); i += 2) {
      differs |= sweep(objectArrays.get(i), objectArrays.get(i + 1), write);
    }
    for (int i = 0; i < primitiveArrays.size(); i += 2) {
      Object live = primitiveArrays.get(i);
      Object saved = primitiveArrays.get(i + 1);
      if (!Objects.deepEquals(live, saved)) {
        differs = true;
        if (write) {
          System.arraycopy(saved, 0, live, 0, Array.getLength(saved));
        }
      }
    }
    for (int i = 0; i < cells.size(); i++) {
      if (!cells.get(i).holds(cellValues.get(i))) {
        differs = true;
        if (write) {
          cells.get(i).set(cellValues.get(i));
        }
      }
    }
    return differs;
  }

  private static boolean sweep(Object[] live, Object[] saved, boolean write) {
    boolean differs = false;
    for (int i = 0; i < saved.length; i++) {
      if (live[i] != saved[i]) {
        differs = true;
        if (write) {
          live[i] = saved[i];
        }
      }
    }
    return differs;
  }

  private void meet(@Nullable Object object) {
    if (object == null || object instanceof Integer || object instanceof String) {
      return;
    }
    Layout layout = Layout.of(object.getClass());
    if (layout.nature == Nature.FOREIGN || layout.nature == Nature.ACTIVE) {
      whole = false;
    } else if (layout.nature != Nature.VALUE && layout.nature != Nature.OPAQUE) {
      walk.meet(object, layout);
    }
  }

  private void save(Object object, Layout layout) {
    if (layout.nature == Nature.PLAIN) {
      size += layout.mutableWords.length + layout.mutableReferences.length;
      for (long offset : layout.mutableWords) {
        fields.saveWord(object, offset);
      }
      for (long offset : layout.mutableReferences) {
        meet(fields.saveReference(object, offset));
      }
      for (long offset : layout.finalReferences) {
        meet(Memory.RAW.getReference(object, offset));
      }
    } else if (layout.nature == Nature.THREAD_LOCAL) {
      meet(remember(new Cell.Local((ThreadLocal<?>) object)));
    } else if (Array.getLength(object) > 0) {
      saveArray(object);
    }
  }

  private void saveArray(Object array) {
    int length = Array.getLength(array);
    size += length;
    if (length > LONGEST_COPIED) {
      whole = false;
    } else if (array instanceof Object[] elements) {
      objectArrays.add(elements);
      objectArrays.add(elements.clone());
      for (Object element : elements) {
        meet(element);
      }
    } else {
      Object copy = Array.newInstance(array.getClass().getComponentType(), length);
      System.arraycopy(array, 0, copy, 0, length);
      primitiveArrays.add(array);
      primitiveArrays.add(copy);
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
