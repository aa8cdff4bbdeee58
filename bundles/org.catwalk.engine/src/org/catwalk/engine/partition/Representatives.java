package org.catwalk.engine.partition;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Picks the member of a partition with which sequences go on. */
final class Representatives {
  private static final int TRIES = 3;

  private final Survey survey;
  private final Set<Value> usedEarlier = new HashSet<>();

  Representatives(Survey survey) {
    this.survey = survey;
    for (Call call : survey.lane.prefix()) {
      usedEarlier.addAll(call.arguments());
    }
  }

  /** The simplest sample, made simpler still where arguments were combined by chance. */
  Sample simplest(ResultSplitter.Part part) {
    Sample best = part.samples().get(0);
    double least = Double.MAX_VALUE;
    for (Sample sample : part.samples()) {
      double cost = Simplicity.cost(sample.arguments());
      if (cost < least) {
        best = sample;
        least = cost;
      }
    }
    int parameters = best.isCutOff() ? 0 : survey.space.series().size();
    for (int i = 0; i < parameters && parameters > 1; i++) {
      double cost = Simplicity.cost(best.arguments().get(i));
      List<Value> series = survey.space.series().get(i);
      for (int next = 0;
          next < Math.min(TRIES, series.size()) && Simplicity.cost(series.get(next)) < cost;
          next++) {
        Sample simpler = member(part, best, i, series.get(next));
        if (simpler != null) {
          best = simpler;
          break;
        }
      }
    }
    return best;
  }

  /**
   * Where any value would do, one that the sequence has not stored yet, so that mixing two up
   * shows; and not zero, which shows no more than a field that was never set.
   */
  Sample varied(ResultSplitter.Part part, Sample simplest) {
    Sample best = simplest;
    if (simplest.ending() != null || !simplest.changed()) {
      return best;
    }
    Set<Value> used = new HashSet<>(usedEarlier);
    for (int i = 0; i < survey.space.series().size(); i++) {
      Value value = best.arguments().get(i);
      Number number = Numbers.of(value);
      boolean blank = !survey.compared.get(i) && isZero(value);
      boolean fixed =
          value instanceof Value.Null
              || value instanceof Value.Earlier
              || survey.space.series().get(i).contains(new Value.Literal(true));
      if (!fixed
          && (blank || used.contains(value))
          && (number == null || isOpenEnded(part, best, i, number))) {
        best = fresh(part, best, i, used);
      }
      used.add(best.arguments().get(i));
    }
    return best;
  }

  private Sample fresh(ResultSplitter.Part part, Sample sample, int parameter, Set<Value> used) {
    List<Value> series = survey.space.series().get(parameter);
    int tries = 0;
    for (int n = 0; n < series.size() && tries < TRIES; n++) {
      Value candidate = survey.space.typical(parameter, n);
      if (!used.contains(candidate)) {
        tries++;
        Sample other = member(part, sample, parameter, candidate);
        if (other != null) {
          return other;
        }
      }
    }
    return sample;
  }

  /** A partition that ends within the series, such as "up to the balance", keeps its simplest. */
  private boolean isOpenEnded(
      ResultSplitter.Part part, Sample sample, int parameter, Number number) {
    return !survey.compared.get(parameter)
        || number.doubleValue() >= 0
            && member(part, sample, parameter, survey.space.typical(parameter, -1)) != null;
  }

  private static boolean isZero(Value value) {
    Number number = Numbers.carried(value);
    return number != null && number.doubleValue() == 0;
  }

  /** The sample with one argument replaced, if that is in the same partition. */
  private @Nullable Sample member(
      ResultSplitter.Part part, Sample sample, int parameter, Value value) {
    Sample other = survey.sample(InputSpace.with(sample.arguments(), parameter, value));
    return other.response() == sample.response() && part.admits().test(other) ? other : null;
  }
}
