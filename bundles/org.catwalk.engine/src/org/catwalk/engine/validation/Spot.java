package org.catwalk.engine.validation;

import java.util.List;
import java.util.Objects;
import org.catwalk.engine.sequence.Call;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The last call of an irreducible sequence, which a lane's prefix reduces to.
 *
 * @param call as it is numbered in that sequence
 * @param origin its position in the lane's prefix
 * @param state the fingerprint of the state that it left there
 */
record Spot(
    long key, @Nullable Spot parent, int position, @Nullable Call call, int origin, long state) {
  static final Spot ROOT = new Spot(0, null, -1, null, -1, 0);

  /** The sequence that another call makes of it. */
  List<Call> followedBy(Call last) {
    Call[] calls = new Call[position + 2];
    calls[position + 1] = last;
    for (Spot spot = this; spot.position >= 0; spot = spot.previous()) {
      calls[spot.position] = Objects.requireNonNull(spot.call);
    }
    return List.of(calls);
  }

  Spot ancestor(int wanted) {
    Spot spot = this;
    while (spot.position > wanted) {
      spot = spot.previous();
    }
    return spot;
  }

  /** The position of the last of its calls that left this state, or -1. */
  int positionOf(long wanted) {
    Spot spot = this;
    while (spot.position >= 0 && spot.state != wanted) {
      spot = spot.previous();
    }
    return spot.position;
  }

  /**
   * The position that a call of the lane's prefix has in it, or -1 if reducing dropped the call.
   */
  int positionFrom(int wanted) {
    Spot spot = this;
    while (spot.position >= 0 && spot.origin != wanted) {
      spot = spot.previous();
    }
    return spot.position;
  }

  private Spot previous() {
    return Objects.requireNonNull(parent);
  }
}
