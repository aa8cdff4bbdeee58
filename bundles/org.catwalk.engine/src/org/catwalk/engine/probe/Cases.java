package org.catwalk.engine.probe;

import java.util.Arrays;

/**
 * The branches of a switch.
 *
 * @param keys ascending
 * @param branches the branch that each key takes, then that of the default
 */
public record Cases(int[] keys, int[] branches) {
  int branch(int key) {
    int index = Arrays.binarySearch(keys, key);
    return branches[index < 0 ? keys.length : index];
  }
}
