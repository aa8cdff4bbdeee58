package org.catwalk.benchmarks.subjects;

/** A circular, doubly linked list with a cursor: a graph with cycles and sharing. */
public class Chain {
  private static final class Link {
    int value;
    Link previous = this;
    Link next = this;
  }

  private final Link anchor = new Link();
  private Link cursor = anchor;

  public void insert() {
    Link link = new Link();
    link.value = length() + 1;
    link.previous = cursor;
    link.next = cursor.next;
    cursor.next.previous = link;
    cursor.next = link;
  }

  public void unlink() {
    if (cursor != anchor) {
      cursor.previous.next = cursor.next;
      cursor.next.previous = cursor.previous;
      cursor = cursor.next;
    }
  }

  public void forward() {
    cursor = cursor.next;
  }

  public void back() {
    cursor = cursor.previous;
  }

  public void rewind() {
    cursor = anchor;
  }

  public void bump() {
    cursor.value++;
  }

  public int value() {
    return cursor.value;
  }

  public int length() {
    int length = 0;
    for (Link link = anchor.next; link != anchor; link = link.next) {
      length++;
    }
    return length;
  }

  public boolean isAtAnchor() {
    return cursor == anchor;
  }

  public boolean isEmpty() {
    return anchor.next == anchor;
  }
}
