package org.catwalk.engine.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.kit.PlainExplorer;
import org.junit.jupiter.api.Test;

/** The model itself, on a class whose counts can be worked out on paper. */
class PlainExplorerTest {
  public static class Dial {
    private int position;

    public void down() {
      if (position == 0) {
        throw new IllegalStateException();
      }
      position--;
    }

    public int read() {
      return position;
    }

    public void up() {
      position++;
    }

    public void upTwice() {
      position += 2;
    }
  }

  @Test
  void countsFollowTheStrategies() throws ReflectiveOperationException {
    // Cycle 2 ends in: 0 (read): throws, 0, 1, 2; 1: 0, 1, 2, 3; 2: 1, 2, 3, 4.
    assertEquals(
        List.of(1L, 4L, 12L, 44L), PlainExplorer.count(Dial.class, Strategy.EXHAUSTIVE, 3));
    assertEquals(List.of(1L, 4L, 8L, 24L), PlainExplorer.count(Dial.class, Strategy.MUTATING, 3));
    assertEquals(List.of(1L, 4L, 8L, 20L), PlainExplorer.count(Dial.class, Strategy.ALGEBRAIC, 3));
    assertEquals(List.of(1L, 4L, 8L, 8L), PlainExplorer.count(Dial.class, Strategy.METAMORPHIC, 3));
  }
}
