package org.catwalk.engine.explore;

/** The fingerprints of all states reached, at about sixteen bytes each. */
final class StateSet {
  private long[] slots = new long[1024];
  private int size;

  /** Whether the state is new. */
  boolean add(long fingerprint) {
    if (size > slots.length / 4 * 3) {
      long[] larger = new long[2 * slots.length];
      for (long known : slots) {
        if (known != 0) {
          insert(larger, known);
        }
      }
      slots = larger;
    }
    // Zero marks a free slot.
    boolean added = insert(slots, fingerprint == 0 ? 1 : fingerprint);
    size += added ? 1 : 0;
    return added;
  }

  private static boolean insert(long[] table, long key) {
    int mask = table.length - 1;
    int slot = (int) key & mask;
    while (table[slot] != 0 && table[slot] != key) {
      slot = slot + 1 & mask;
    }
    boolean free = table[slot] == 0;
    table[slot] = key;
    return free;
  }
}
