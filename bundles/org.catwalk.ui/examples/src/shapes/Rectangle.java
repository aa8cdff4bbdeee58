package shapes;

/** A rectangle that equals itself turned on its side, though its hash code then differs. */
public class Rectangle {
  private int width = 2;
  private int height = 1;

  public void turn() {
    int oldWidth = width;
    width = height;
    height = oldWidth;
  }

  public void widen() {
    width++;
  }

  public int area() {
    return width * height;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rectangle that
        && (width == that.width && height == that.height
            || width == that.height && height == that.width);
  }

  @Override
  public int hashCode() {
    return 31 * width + height;
  }
}
