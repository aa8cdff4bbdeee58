package org.catwalk.engine.execution;

import java.util.List;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Value;

/**
 * What CatWalk passed that would excuse a call for running away or dereferencing null.
 *
 * @param magnitude the largest number, in absolute value
 * @param self whether it passed the object to itself
 */
public record Provocation(double magnitude, boolean hasNull, boolean self) {
  private static final Provocation NONE = new Provocation(0, false, false);

  static Provocation of(Call call) {
    return NONE.plus(call.arguments());
  }

  /** The arguments that are or contain null, as a bit mask by position. */
  static long nulls(Call call) {
    long nulls = 0;
    for (int i = 0; i < call.arguments().size(); i++) {
      nulls |= NONE.plus(call.arguments().subList(i, i + 1)).hasNull ? 1L << i : 0;
    }
    return nulls;
  }

  public static Provocation of(List<Call> calls) {
    Provocation sum = NONE;
    for (Call call : calls) {
      sum = sum.plus(call.arguments());
    }
    return sum;
  }

  private Provocation plus(List<Value> values) {
    Provocation sum = this;
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      if (value instanceof Value.Literal literal) {
        if (literal.constant() instanceof Number number
            && Math.abs(number.doubleValue()) > sum.magnitude) {
          sum = new Provocation(Math.abs(number.doubleValue()), sum.hasNull, sum.self);
        }
      } else if (value instanceof Value.Null) {
        sum = new Provocation(sum.magnitude, true, sum.self);
      } else if (value instanceof Value.Earlier earlier) {
        sum = new Provocation(sum.magnitude, sum.hasNull, sum.self || earlier.call() == 0);
      } else {
        sum = sum.plus(value.parts());
      }
    }
    return sum;
  }
}
