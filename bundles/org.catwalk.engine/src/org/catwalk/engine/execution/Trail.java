package org.catwalk.engine.execution;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.state.Fingerprinter;
import org.catwalk.engine.state.Snapshot;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The prefix that a lane stands at, with a snapshot after each of its calls. Moving to the next
 * prefix restores the part that both share, and makes only the calls that differ.
 */
final class Trail {
  /** What each call gave, where a later call may take it as an argument. */
  final @Nullable Object[] results = new Object[Settings.MAX_DEPTH + 2];

  private static final int REPLAY_STEPS = 100;
  private static final int VARIABLES_PER_STEP = 16;

  private final Sandbox sandbox;
  private final Fingerprinter fingerprinter;
  private final Caller caller;
  private final Predicate<Object> reusable;
  private final ArrayList<Call> calls = new ArrayList<>();
  private final ArrayList<Frame> frames = new ArrayList<>(List.of(new Frame()));
  private Frame top = frames.get(0);

  /** Whether the live objects may have left the top frame's state. */
  private boolean dirty;

  private boolean fingerprinting;

  /**
   * The state that the last call began in. Building its arguments may have changed static fields.
   */
  private long entered;

  /** The state after some number of calls. */
  private static final class Frame {
    final Snapshot snapshot = new Snapshot();
    LaneWorld.Moment moment = LaneWorld.Moment.FIRST;
    boolean restorable = true;
    int statics;
    long fingerprint;

    /** The part of that sum which stands for the static fields. */
    long staticsFingerprint;
  }

  Trail(Sandbox sandbox, Caller caller, int treeDepth, Predicate<Object> reusable) {
    this.sandbox = sandbox;
    this.caller = caller;
    this.reusable = reusable;
    fingerprinter = new Fingerprinter(treeDepth);
    caller.argumentsBuilt = this::argumentsBuilt;
  }

  List<Call> calls() {
    return calls;
  }

  /** Whether states are fingerprinted. It takes effect for the calls made from now on. */
  void setFingerprinting(boolean on) {
    fingerprinting = on;
  }

  /**
   * Goes to the state after a path, whose first {@code kept} calls were in the last one too.
   *
   * @throws UnrepeatableException when a call that once returned does not
   */
  void moveTo(Call[] path, int kept) {
    rewind(Math.min(kept, calls.size()));
    for (int i = calls.size(); i < path.length; i++) {
      push(path[i]);
    }
  }

  /** Undoes the last call tried, and expects another. */
  void prepare() {
    if (dirty) {
      Frame frame = top;
      if (frame.restorable && frame.moment == sandbox.world.moment()) {
        restore(frame);
      } else {
        rewind(calls.size());
      }
    }
    dirty = true;
    entered = top.fingerprint;
  }

  /** Lets go of whatever the last call hoarded, without allocating anything. */
  void release() {
    restore(top);
  }

  /** The fingerprint of the prefix's state. */
  long before() {
    return top.fingerprint;
  }

  /** The fingerprint of the live state, after a call that gave this result. */
  long after(@Nullable Object result) {
    long state = exactlyAfter(result);
    return state == entered && !calls.isEmpty() ? top.fingerprint : state;
  }

  long stateAfter(int call) {
    return frames.get(call + 1).fingerprint;
  }

  long exactlyAfter(@Nullable Object result) {
    if (calls.isEmpty()) {
      return fingerprint(result);
    }
    boolean same =
        top.restorable && !top.snapshot.differs() && !sandbox.statics.differAfter(top.statics);
    return same ? top.fingerprint : fingerprint(results[0]);
  }

  /** Whether the prefix passed through the state, or ends in it. */
  boolean visited(long fingerprint) {
    for (int i = calls.size(); i > 0; i--) {
      if (frames.get(i).fingerprint == fingerprint) {
        return true;
      }
    }
    return false;
  }

  /**
   * What going back to the prefix costs beyond the usual, in steps: much where it must run again.
   */
  long overhead() {
    return top.restorable
        ? 0
        : calls.size() * (REPLAY_STEPS + top.snapshot.size() / VARIABLES_PER_STEP);
  }

  /** The number of variables in the prefix's state. */
  long stateSize() {
    return top.snapshot.size();
  }

  private void argumentsBuilt() {
    if (fingerprinting && !calls.isEmpty() && sandbox.statics.count() > 0) {
      entered = top.fingerprint - top.staticsFingerprint + sandbox.statics.fingerprint();
    }
  }

  private long fingerprint(@Nullable Object subject) {
    return fingerprinter.of(subject) + sandbox.statics.fingerprint();
  }

  private void rewind(int length) {
    if (sandbox.world.moment().threads() > 0) {
      abandonObjects();
    }
    Frame frame = frames.get(length);
    if (!frame.restorable) {
      Call last = calls.get(length - 1);
      rewind(length - 1);
      push(last);
      return;
    }
    while (calls.size() > length) {
      calls.remove(calls.size() - 1);
      results[calls.size()] = null;
    }
    restore(frame);
    sandbox.world.rewind(frame.moment);
    top = frame;
    dirty = false;
  }

  private void restore(Frame frame) {
    sandbox.statics.resetAfter(frame.statics);
    frame.snapshot.restore();
  }

  /** A thread that the user's code started may change these objects at any time. */
  private void abandonObjects() {
    for (int i = 1; i <= calls.size(); i++) {
      frames.get(i).restorable = false;
    }
  }

  private void push(Call call) {
    dirty = true;
    int classEvents = sandbox.classEvents;
    Object result = caller.replay(call, results);
    if (classEvents != sandbox.classEvents) {
      // Lanes initialise classes at different points, which must leave no mark on a sequence.
      rewind(calls.size());
      dirty = true;
      result = caller.replay(call, results);
    }
    Throwable thrown = sandbox.trace.thrown();
    if (thrown != null) {
      throw sandbox.world.isCrowdedOut(thrown)
          ? new CrowdedException()
          : new UnrepeatableException();
    }
    results[calls.size()] =
        calls.isEmpty() || result != null && reusable.test(result) ? result : null;
    calls.add(call);
    if (frames.size() == calls.size()) {
      frames.add(new Frame());
    }
    top = frames.get(calls.size());
    save(top);
    dirty = false;
  }

  private void save(Frame frame) {
    // Reading a map makes it cache a view, which the snapshot had better include.
    if (fingerprinting) {
      frame.staticsFingerprint = sandbox.statics.fingerprint();
      frame.fingerprint = fingerprinter.of(results[0]) + frame.staticsFingerprint;
    }
    frame.snapshot.clear();
    for (int i = 0; i < calls.size(); i++) {
      if (results[i] != null) {
        frame.snapshot.add(results[i]);
      }
    }
    frame.statics = sandbox.statics.count();
    sandbox.statics.addTo(frame.snapshot);
    frame.moment = sandbox.world.moment();
    frame.restorable =
        frame.snapshot.isWhole() && !frame.moment.files() && frame.moment.threads() == 0;
  }
}
