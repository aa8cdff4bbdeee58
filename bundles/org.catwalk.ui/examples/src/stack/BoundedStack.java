package stack;

/** A stack of at most two numbers. Its check for room is off by one. */
public class BoundedStack {
  private final int[] items = new int[2];
  private int size;

  public void push(int item) {
    if (size > items.length) {
      throw new IllegalStateException("The stack is full");
    }
    items[size] = item;
    size++;
  }

  public int pop() {
    if (size == 0) {
      throw new IllegalStateException("The stack is empty");
    }
    size--;
    int top = items[size];
    items[size] = 0;
    return top;
  }

  public int size() {
    return size;
  }
}
