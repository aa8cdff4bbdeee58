package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.sequence.Value;

/** Narrows the gap between numbers that respond differently until they are neighbours. */
final class Bisector {
  private static final int MOST_EDGES = 8;

  private final Survey survey;
  private final int limit;
  private final List<Partitioning.Edge> edges = new ArrayList<>();

  private Bisector(Survey survey, int limit) {
    this.survey = survey;
    this.limit = limit;
  }

  /** Varies each numeric parameter while the others are typical. */
  static List<Partitioning.Edge> edges(Survey survey, int limit) {
    Bisector bisector = new Bisector(survey, limit);
    List<Value> typical = survey.space.typical();
    for (int parameter = 0; parameter < typical.size() && survey.groups().size() > 1; parameter++) {
      if (typical.get(parameter) instanceof Value.Literal literal
          && literal.constant() instanceof Number) {
        bisector.along(parameter, literal.constant().getClass());
      }
    }
    return bisector.edges;
  }

  private void along(int parameter, Class<?> type) {
    NavigableMap<Long, Sample> line = new TreeMap<>();
    for (Sample sample : survey.samples()) {
      if (!sample.isCutOff()
          && isOnLine(sample.arguments(), parameter)
          && sample.arguments().get(parameter) instanceof Value.Literal literal
          && literal.constant().getClass() == type
          && Double.isFinite(((Number) literal.constant()).doubleValue())) {
        line.put(rank((Number) literal.constant()), sample);
      }
    }
    Map.Entry<Long, Sample> below = line.pollFirstEntry();
    for (int found = 0; below != null && !line.isEmpty() && found < MOST_EDGES; ) {
      Map.Entry<Long, Sample> above = Objects.requireNonNull(line.firstEntry());
      long low = below.getKey();
      long high = above.getKey();
      if (below.getValue().response() != above.getValue().response()
          && low + 1 < high
          && survey.size() < limit) {
        // Among the many floating-point numbers, an edge is most often right beside a known one.
        boolean floating = type == Double.class || type == Float.class;
        long middle =
            floating && isRound(low, type)
                ? low + 1
                : floating && isRound(high, type)
                    ? high - 1
                    : (low >> 1) + (high >> 1) + (low & high & 1);
        Sample sample =
            survey.sample(
                InputSpace.with(
                    survey.space.typical(), parameter, new Value.Literal(unrank(middle, type))));
        if (sample.isCutOff()) {
          return;
        }
        line.put(middle, sample);
        continue;
      } else if (below.getValue().response() != above.getValue().response() && low + 1 == high) {
        edges.add(
            new Partitioning.Edge(
                parameter,
                survey.space.typical().size(),
                unrank(low, type),
                unrank(high, type),
                (below.getValue().ending() == null) != (above.getValue().ending() == null)));
        found++;
      }
      below = line.pollFirstEntry();
    }
  }

  private boolean isOnLine(List<Value> arguments, int parameter) {
    if (arguments.size() != survey.space.typical().size()) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (i != parameter && !arguments.get(i).equals(survey.space.typical().get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isRound(long rank, Class<?> type) {
    double thousandths = ((Number) unrank(rank, type)).doubleValue() * 1000;
    return thousandths == Math.rint(thousandths) && Math.abs(thousandths) < 1e15;
  }

  /** Numbers a type's values in order, so that neighbours differ by one. */
  private static long rank(Number number) {
    if (!Numbers.isFloating(number)) {
      return number.longValue();
    }
    long bits =
        number instanceof Float
            ? Float.floatToIntBits(Math.abs(number.floatValue()))
            : Double.doubleToLongBits(Math.abs(number.doubleValue()));
    return number.doubleValue() < 0 ? -bits : bits;
  }

  private static Object unrank(long rank, Class<?> type) {
    if (type == Double.class) {
      return Math.copySign(Double.longBitsToDouble(Math.abs(rank)), (double) rank);
    } else if (type == Float.class) {
      return Math.copySign(Float.intBitsToFloat((int) Math.abs(rank)), (float) rank);
    }
    return Objects.requireNonNull(Numbers.convert(rank, type));
  }
}
