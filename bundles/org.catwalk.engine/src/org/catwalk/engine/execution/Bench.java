package org.catwalk.engine.execution;

import java.util.List;
import org.catwalk.engine.checks.Failure;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Keeps several objects alive at once in a lane, so that they can be compared with each other. */
public final class Bench {
  private static final Call[] NO_CALLS = {};

  /** An object that takes longer to build was given an extreme value as a size. */
  private static final long BUILDING_STEPS = 1_000_000;

  private final Lane lane;

  /** Starts from fresh statics. */
  public Bench(Lane lane) {
    this.lane = lane;
    lane.moveTo(NO_CALLS, 0);
  }

  /** The object that a sequence leaves; null when one of its calls does not return. */
  public @Nullable Object build(Sequence sequence) {
    @Nullable Object[] results = new Object[sequence.calls().size()];
    for (int i = 0; i < results.length; i++) {
      Call call = sequence.calls().get(i);
      results[i] =
          lane.caller.call(
              new Call(-1, call.member(), call.arguments()), results, BUILDING_STEPS, true);
      if (lane.trace().thrown() != null) {
        return null;
      }
    }
    return results[0];
  }

  /**
   * The result; {@link #failure} tells whether the method threw instead. A static method takes the
   * receiver as its first argument.
   */
  public @Nullable Object call(Member method, Object receiver, @Nullable Object argument) {
    List<Value> operands = List.of(new Value.Earlier(0), new Value.Earlier(1));
    int first = method.hasReceiver() ? 1 : 0;
    return lane.caller.replay(
        new Call(-1, method, operands.subList(first, first + method.parameters().size())),
        new Object[] {receiver, argument});
  }

  /** How much time has passed; it passes only when the clock is read. */
  public long time() {
    return lane.sandbox.world.moment().nanos();
  }

  /** How the last call failed, if it did. */
  public @Nullable Failure failure(Member method) {
    Throwable thrown = lane.trace().thrown();
    return thrown == null
        ? null
        : new Failure(
            method, thrown, lane.sandbox.world.raisedAt, lane.trace().hits(), 0, false, false);
  }
}
