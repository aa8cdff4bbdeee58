package org.catwalk.benchmarks.subjects;

import java.util.Arrays;
import java.util.NoSuchElementException;

/** A bounded queue in an array, whose methods often throw. */
public class Ring {
  private final int[] slots = new int[4];
  private int head;
  private int size;
  private int issued;

  public void offer() {
    if (isFull()) {
      throw new IllegalStateException("full at " + size);
    }
    slots[(head + size++) % slots.length] = ++issued;
  }

  public int poll() {
    int first = peek();
    slots[head] = 0;
    head = (head + 1) % slots.length;
    size--;
    return first;
  }

  public int peek() {
    if (size == 0) {
      throw new NoSuchElementException("empty");
    }
    return slots[head];
  }

  public void rotate() {
    if (size > 1) {
      int first = poll();
      slots[(head + size++) % slots.length] = first;
    }
  }

  public void clear() {
    Arrays.fill(slots, 0);
    size = 0;
  }

  public int size() {
    return size;
  }

  public int room() {
    return slots.length - size;
  }

  public int sum() {
    int sum = 0;
    for (int slot : slots) {
      sum += slot;
    }
    return sum;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean isFull() {
    return size == slots.length;
  }
}
