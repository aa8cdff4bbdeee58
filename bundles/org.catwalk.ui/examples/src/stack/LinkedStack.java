package stack;

import java.util.NoSuchElementException;

/** A correct stack. The exceptions that it throws on purpose are outcomes, not findings. */
public class LinkedStack<T> {
  private record Node<T>(T item, Node<T> below) {}

  private Node<T> top;

  public void push(T item) {
    top = new Node<>(item, top);
  }

  public T pop() {
    T item = peek();
    top = top.below();
    return item;
  }

  public T peek() {
    if (isEmpty()) {
      throw new NoSuchElementException("The stack is empty");
    }
    return top.item();
  }

  public boolean isEmpty() {
    return top == null;
  }
}
