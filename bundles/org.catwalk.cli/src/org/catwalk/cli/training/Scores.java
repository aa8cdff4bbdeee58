package org.catwalk.cli.training;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class with the usual kinds of argument and state, and a crash to report. */
public final class Scores {
  private final Map<String, Integer> scores = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  public void record(String name, int score) {
    if (name.isBlank() || score > 100) {
      throw new IllegalArgumentException("Not a score: " + name + " " + score);
    }
    names.add(name);
    scores.put(name, score);
  }

  public boolean knows(List<String> others) {
    return names.containsAll(others);
  }

  /** Divides by zero when there are no scores. */
  public int mean() {
    return scores.values().stream().mapToInt(Integer::intValue).sum() / scores.size();
  }
}
