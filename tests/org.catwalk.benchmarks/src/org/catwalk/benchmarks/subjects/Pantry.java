package org.catwalk.benchmarks.subjects;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Keeps its state in a hash map and a sorted one. */
public class Pantry {
  private final Map<String, Integer> stock = new HashMap<>();
  private final TreeMap<Integer, String> purchases = new TreeMap<>();

  public void buyRice() {
    buy("rice");
  }

  public void buyBeans() {
    buy("beans");
  }

  public void cookRice() {
    stock.computeIfPresent("rice", (food, count) -> count > 1 ? count - 1 : null);
  }

  public void discardBeans() {
    stock.remove("beans");
  }

  public void forget() {
    purchases.clear();
  }

  public int rice() {
    return stock.getOrDefault("rice", 0);
  }

  public int kinds() {
    return stock.size();
  }

  public int total() {
    int total = 0;
    for (int count : stock.values()) {
      total += count;
    }
    return total;
  }

  public String latest() {
    return purchases.isEmpty() ? "nothing" : purchases.lastEntry().getValue();
  }

  public boolean hasMeal() {
    return stock.containsKey("rice") && stock.containsKey("beans");
  }

  private void buy(String food) {
    stock.merge(food, 1, Integer::sum);
    purchases.put(purchases.size(), food);
  }
}
