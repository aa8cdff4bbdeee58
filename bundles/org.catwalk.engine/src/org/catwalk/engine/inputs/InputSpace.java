package org.catwalk.engine.inputs;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.sequence.Value;

/**
 * The argument lists that are tried for one operation in every state.
 *
 * @param series for each parameter, its values; null comes last
 * @param ordinary for each parameter, those that ordinary use would pass
 * @param typical one list that ordinary use would pass
 * @param essential every value of every parameter, and every pair of the simplest few
 * @param further the lists that complete all pairs, or the whole product where that is no larger
 */
public record InputSpace(
    List<List<Value>> series,
    List<List<Value>> ordinary,
    List<Value> typical,
    List<List<Value>> essential,
    List<List<Value>> further) {

  private static final int SIMPLEST_FEW = 5;

  static InputSpace of(List<List<Value>> series) {
    List<Value> typical = new ArrayList<>();
    for (List<Value> values : series) {
      typical.add(Series.typical(values, typical.size()));
    }
    Set<List<Value>> lists = new LinkedHashSet<>();
    combine(
        series.stream()
            .map(values -> values.subList(0, Math.min(SIMPLEST_FEW, values.size())))
            .toList(),
        lists);
    for (int i = 0; i < series.size(); i++) {
      for (Value value : series.get(i)) {
        lists.add(with(typical, i, value));
      }
    }
    int essential = lists.size();
    combine(series, lists);
    List<List<Value>> all = List.copyOf(lists);
    return new InputSpace(
        series,
        series.stream().map(Series::ordinary).toList(),
        List.copyOf(typical),
        all.subList(0, essential),
        all.subList(essential, all.size()));
  }

  /** The nth of a parameter's ordinary values; -1 gives the last. */
  public Value typical(int parameter, int n) {
    List<Value> values = ordinary.get(parameter);
    return values.get(Math.floorMod(n, values.size()));
  }

  /** The list with one value replaced. */
  public static List<Value> with(List<Value> values, int index, Value replacement) {
    Value[] changed = values.toArray(new Value[0]);
    changed[index] = replacement;
    return List.of(changed);
  }

  private static void combine(List<List<Value>> series, Set<List<Value>> lists) {
    double product = 1;
    int prime = series.size();
    for (List<Value> values : series) {
      product *= values.size();
      prime = Math.max(prime, values.size());
    }
    while (!isPrime(prime)) {
      prime++;
    }
    // Row (a, b) of an orthogonal array gives parameter i the value a + b i, which covers all
    // pairs.
    boolean pairwise = product > prime * prime;
    for (int row = 0; row < (pairwise ? prime * prime : product); row++) {
      Value[] arguments = new Value[series.size()];
      int rest = row;
      for (int i = 0; i < arguments.length; i++) {
        List<Value> values = series.get(i);
        arguments[i] =
            values.get((pairwise ? (row + row / prime * i) % prime : rest) % values.size());
        rest /= values.size();
      }
      lists.add(List.of(arguments));
    }
  }

  private static boolean isPrime(int number) {
    for (int divisor = 2; divisor * divisor <= number; divisor++) {
      if (number % divisor == 0) {
        return false;
      }
    }
    return number > 1;
  }
}
