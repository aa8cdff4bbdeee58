package org.catwalk.engine.validation;

/** The marks given so far in one task, by a hash of all that they depend on. */
final class Sightings {
  private long[] keys = new long[256];
  private int[] marks = new int[256];
  private int size;

  /** The mark's number, or -1. */
  int get(long key) {
    return marks[slot(key)] - 1;
  }

  void put(long key, int mark) {
    if (++size > keys.length / 2) {
      long[] oldKeys = keys;
      int[] oldMarks = marks;
      keys = new long[2 * oldKeys.length];
      marks = new int[keys.length];
      for (int i = 0; i < oldKeys.length; i++) {
        if (oldMarks[i] != 0) {
          set(oldKeys[i], oldMarks[i]);
        }
      }
    }
    set(key, mark + 1);
  }

  private void set(long key, int stored) {
    int slot = slot(key);
    keys[slot] = key;
    marks[slot] = stored;
  }

  private int slot(long key) {
    int slot = (int) key & keys.length - 1;
    while (marks[slot] != 0 && keys[slot] != key) {
      slot = slot + 1 & keys.length - 1;
    }
    return slot;
  }
}
