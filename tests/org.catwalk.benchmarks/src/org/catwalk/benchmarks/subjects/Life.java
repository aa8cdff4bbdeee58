package org.catwalk.benchmarks.subjects;

import java.util.Arrays;

/** Conway's game on a small torus. Its methods loop, so their own cost counts. */
public class Life {
  private static final int SIDE = 4;
  private boolean[] cells = new boolean[SIDE * SIDE];
  private int pen;

  public void draw() {
    cells[pen] = true;
    pen = (pen + 1) % cells.length;
  }

  public void skip() {
    pen = (pen + SIDE - 1) % cells.length;
  }

  public void step() {
    boolean[] next = new boolean[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      int around = neighbours(cell);
      next[cell] = around == 3 || around == 2 && cells[cell];
    }
    cells = next;
  }

  public void invert() {
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = !cells[cell];
    }
  }

  public void transpose() {
    boolean[] next = new boolean[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      next[cell % SIDE * SIDE + cell / SIDE] = cells[cell];
    }
    cells = next;
  }

  public int population() {
    int alive = 0;
    for (boolean cell : cells) {
      alive += cell ? 1 : 0;
    }
    return alive;
  }

  public int crowding() {
    int most = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      most = Math.max(most, neighbours(cell));
    }
    return most;
  }

  public int checksum() {
    return Arrays.hashCode(cells);
  }

  public int pen() {
    return pen;
  }

  public boolean isDead() {
    return population() == 0;
  }

  private int neighbours(int cell) {
    int alive = cells[cell] ? -1 : 0;
    for (int row = -1; row <= 1; row++) {
      for (int column = -1; column <= 1; column++) {
        alive +=
            cells[(cell / SIDE + row + SIDE) % SIDE * SIDE + (cell + column + SIDE) % SIDE] ? 1 : 0;
      }
    }
    return alive;
  }
}
