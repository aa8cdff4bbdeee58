package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.catwalk.engine.oracle.Effect;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.state.Hashing;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A sequence that the oracle holds, or one on the way to such. Replaying settles it for the run.
 */
final class Case {
  final long key;
  final @Nullable Case parent;

  /** Its calls; the root has none. */
  final Call[] path;

  final List<Case> children = new ArrayList<>();

  @Nullable Entry entry;

  /** What its replay showed; unchecked too when it could not be replayed, or its outcome varies. */
  Verdict verdict = Verdict.UNCHECKED;

  /** Whether its outcome varies, so that nothing is said or asked of it. */
  boolean varies;

  /** Whether its last call returned or threw, with no finding of its own. */
  boolean sound;

  /** For one that failed: the key of the question whose acceptance would mend it, or 0. */
  long question;

  /** The fingerprint of the state that its last call left, if that returned. */
  long state;

  boolean returned;

  /** Whether it passes through a state in which some call no longer ends as was accepted. */
  boolean tainted;

  Case(long key, @Nullable Case parent, Call[] path) {
    this.key = key;
    this.parent = parent;
    this.path = path;
  }

  static long key(long parent, long call) {
    return Hashing.mix(parent, call);
  }

  int position() {
    return path.length - 1;
  }

  Call call() {
    return path[position()];
  }

  Case ancestor(int position) {
    Case ancestor = this;
    while (ancestor.position() > position) {
      ancestor = Objects.requireNonNull(ancestor.parent);
    }
    return ancestor;
  }

  boolean is(Entry.Ruling ruling) {
    Entry own = entry;
    return own != null && own.ruling() == ruling;
  }

  /** The position to which the oracle predicts that its last call goes back, or -1. */
  int loop() {
    Entry own = entry;
    return own == null || own.ruling() == Entry.Ruling.REJECTED || verdict == Verdict.FAILED
        ? -1
        : own.effect().target(position());
  }

  /** What its last call does now. */
  Effect effect() {
    for (Case earlier = parent;
        returned && earlier != null && earlier.path.length > 0;
        earlier = earlier.parent) {
      if (earlier.state == state) {
        return Effect.loop(position(), earlier.position());
      }
    }
    return returned ? Effect.CHANGES : Effect.ENDS;
  }

  /** It and all that begin with it, shortest first. */
  List<Case> tree() {
    List<Case> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children);
    }
    return all;
  }
}
