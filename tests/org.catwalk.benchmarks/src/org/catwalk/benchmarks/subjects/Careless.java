package org.catwalk.benchmarks.subjects;

import java.util.ArrayDeque;
import java.util.Deque;

/** Checks nothing, so that the JVM itself raises an exception in many sequences. */
public class Careless {
  private final int[] slots = new int[3];
  private final Deque<Integer> queue = new ArrayDeque<>();
  private int size;

  public void push() {
    slots[size] = size + 1;
    size++;
  }

  public int top() {
    return slots[size - 1];
  }

  public int mean() {
    return (slots[0] + slots[1] + slots[2]) / size;
  }

  public void offer() {
    queue.add(size);
  }

  public int poll() {
    return queue.pop();
  }

  public int peek() {
    return queue.peek();
  }

  public int size() {
    return size;
  }

  public int waiting() {
    return queue.size();
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void reset() {
    size = 0;
  }
}
