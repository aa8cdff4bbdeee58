package robot;

/**
 * A correct robot on a grid. Its ten methods never throw, so each cycle can be ten times the last.
 */
public class Robot {
  private int x;
  private int y;
  private boolean carrying;

  public void north() {
    y++;
  }

  public void south() {
    y--;
  }

  public void east() {
    x++;
  }

  public void west() {
    x--;
  }

  public void grab() {
    carrying = true;
  }

  public void drop() {
    carrying = false;
  }

  public int x() {
    return x;
  }

  public int y() {
    return y;
  }

  public int distance() {
    return Math.abs(x) + Math.abs(y);
  }

  public boolean isCarrying() {
    return carrying;
  }
}
