package org.catwalk.benchmarks.subjects;

import java.util.ArrayList;
import java.util.List;

/** Cheap methods that never throw, and many routes to each state. */
public class Drone {
  private int height;
  private int range;
  private final List<Integer> photos = new ArrayList<>();

  public void climb() {
    height++;
  }

  public void sink() {
    height--;
  }

  public void advance() {
    range++;
  }

  public void retreat() {
    range--;
  }

  public void photograph() {
    photos.add(height * 17 + range);
  }

  public void upload() {
    photos.clear();
  }

  public int cost() {
    return Math.abs(range) + 2 * Math.abs(height);
  }

  public int stored() {
    return photos.size();
  }

  public boolean hasLanded() {
    return height == 0 && range == 0;
  }

  public boolean hasPhotos() {
    return !photos.isEmpty();
  }
}
