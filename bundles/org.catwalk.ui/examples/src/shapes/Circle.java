package shapes;

/** A correct value class. */
public record Circle(int radius) {
  public Circle {
    if (radius < 1 || radius > 1_000) {
      throw new IllegalArgumentException("The radius must be between 1 and 1000");
    }
  }

  public double area() {
    return Math.PI * radius * radius;
  }

  public boolean fitsInside(Circle other) {
    return radius <= other.radius;
  }
}
