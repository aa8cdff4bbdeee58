package org.catwalk.engine.instrument;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Numbers the probes of all classes. Every lane runs the same bytes, so numbers hold for all. */
public final class Points {
  private final Map<String, Integer> staticFields = new HashMap<>();
  private volatile Point[] points = {new Point.Anonymous()};
  private volatile int size = 1;

  public int size() {
    return size;
  }

  public Point get(int probe) {
    return points[probe];
  }

  synchronized int add(Point point) {
    int probe = size;
    if (probe == points.length) {
      points = Arrays.copyOf(points, Math.max(1024, 2 * probe));
    }
    points[probe] = point;
    size = probe + 1;
    return probe;
  }

  synchronized int staticField(String owner, String name) {
    return staticFields.computeIfAbsent(
        owner + '.' + name, key -> add(new Point.StaticField(owner, name)));
  }
}
