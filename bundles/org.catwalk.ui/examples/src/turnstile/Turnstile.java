package turnstile;

/** A correct turnstile: a coin lets one person through. */
public class Turnstile {
  private boolean locked = true;

  /** Returns whether the coin was kept. */
  public boolean insertCoin() {
    boolean kept = locked;
    locked = false;
    return kept;
  }

  public void pass() {
    if (locked) {
      throw new IllegalStateException("Insert a coin first");
    }
    locked = true;
  }

  public boolean isLocked() {
    return locked;
  }
}
