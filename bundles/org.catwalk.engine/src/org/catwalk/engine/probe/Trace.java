package org.catwalk.engine.probe;

import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.jdt.annotation.Nullable;

/** What one lane's probes record about the running call. */
public final class Trace {
  /** How long a call is watched after its steps ran out, to see which loop holds it. */
  private static final int WATCHED_STEPS = 5_000;

  /** A loop would otherwise crowd out the comparisons after it. */
  private static final int OPERANDS_PER_PROBE = 6;

  /** Whether throwables need their stack traces. Outside a call they always do. */
  public boolean tracing = true;

  /** While it is set, calls that record measure distances with it and keep no operands. */
  public @Nullable Gauge gauge;

  final Host host;
  final Operands operands = new Operands();

  /** For the first probes, whether a call has passed them since coverage was last taken. */
  final boolean[] covered = new boolean[1 << 16];

  /** For each probe, the number of the last call that passed it. */
  long[] passed = {};

  /** For each probe of a static field or lambda, whether the host already knows of it. */
  boolean[] known = {};

  long steps = Long.MAX_VALUE;
  int site;
  boolean recording;
  int initialisers;

  private long call;
  private long stepsTaken;
  private long coverageTakenAt;
  private int[] hits = new int[64];
  private int hitCount;
  private long[] operandCounts = {};
  private int loop;
  private int loopDepth;
  private final BitSet watchedLoops = new BitSet();
  private @Nullable Throwable thrown;
  private @Nullable Abort abort;

  public Trace(Host host) {
    this.host = host;
  }

  /** Makes room for the probes of newly loaded classes. */
  public void reserve(int probes) {
    if (probes > passed.length) {
      int length = Math.max(probes, 2 * passed.length);
      passed = Arrays.copyOf(passed, length);
      known = Arrays.copyOf(known, length);
      operandCounts = Arrays.copyOf(operandCounts, length);
    }
  }

  /** Forgets the last call, and allows the next this many steps. */
  public void begin(long stepLimit) {
    call++;
    steps = stepLimit;
    stepsTaken = stepLimit;
    hitCount = 0;
    site = 0;
    initialisers = 0;
    if (thrown != null || abort != null) {
      thrown = null;
      abort = null;
    }
  }

  /** Limits the steps of code that runs between calls. */
  public void allow(long stepLimit) {
    steps = stepLimit;
  }

  /** Counts work that is done for the running call. Its next step notices if that was too much. */
  public void charge(int work) {
    steps = Math.max(0, steps - work);
  }

  public long stepsTaken() {
    return stepsTaken;
  }

  /** Lifts the limit, since describing a result or state may run a little of the user's code. */
  public void end(long unseenSteps) {
    stepsTaken += unseenSteps - steps;
    steps = Long.MAX_VALUE;
  }

  public boolean isRecording() {
    return recording;
  }

  /** Whether calls record their operands. */
  public void record(boolean on) {
    recording = on;
  }

  /** Must precede each run of a call: how often one is run depends on what its lane has seen. */
  public void forgetOperands() {
    if (recording) {
      operands.clear();
    }
  }

  public Operands operands() {
    return operands;
  }

  /** Counts the calls so far. */
  public long call() {
    return call;
  }

  /** The branches and methods that the call passed. */
  public int[] hits() {
    return Arrays.copyOf(hits, hitCount);
  }

  /** A hash of {@link #hits} that ignores their order. */
  public long signature() {
    long signature = 0;
    for (int i = 0; i < hitCount; i++) {
      long mixed = (hits[i] + 1) * 0x9E3779B97F4A7C15L;
      signature += (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    }
    return signature;
  }

  /** Those of the given branches that were taken since this was last asked. */
  public BitSet takeCoverage(int[] branches) {
    BitSet taken = new BitSet();
    for (int probe : branches) {
      taken.set(
          probe,
          probe < covered.length && covered[probe]
              || probe < passed.length && passed[probe] > coverageTakenAt);
    }
    Arrays.fill(covered, 0, Math.min(covered.length, passed.length), false);
    coverageTakenAt = call;
    return taken;
  }

  /** The probe of the last instruction begun that can throw; 0 if there was none. */
  public int site() {
    return site;
  }

  public boolean inInitialiser() {
    return initialisers > 0;
  }

  public void setKnown(int probe, boolean isKnown) {
    known[probe] = isKnown;
  }

  public void threw(Throwable throwable) {
    thrown = throwable;
  }

  /** What ended the call, if it did not return. An abort counts even when the code swallowed it. */
  public @Nullable Throwable thrown() {
    return abort != null ? abort : thrown;
  }

  /** Ends the call at its next step, unless it is being ended already. */
  public Abort abort(Abort reason) {
    Abort first = abort;
    if (first == null) {
      abort = first = reason;
    }
    // The steps that are taken away do not count as taken.
    stepsTaken -= steps + WATCHED_STEPS;
    steps = -WATCHED_STEPS;
    return first;
  }

  /** After steps ran out: the probe of the outermost loop that was still turning, or 0. */
  public int loop() {
    return loop;
  }

  void pass(int probe) {
    if (passed[probe] != call) {
      passFirst(probe);
    }
  }

  private void passFirst(int probe) {
    passed[probe] = call;
    int count = hitCount;
    if (count == hits.length) {
      hits = Arrays.copyOf(hits, 2 * count);
    }
    hits[count] = probe;
    hitCount = count + 1;
  }

  /** Whether the call may record more operands at this probe. */
  boolean admits(int probe) {
    long used = Math.max(operandCounts[probe], call * OPERANDS_PER_PROBE);
    if (used == (call + 1) * OPERANDS_PER_PROBE) {
      return false;
    }
    operandCounts[probe] = used + 1;
    return true;
  }

  /**
   * Called for each step past the limit.
   *
   * @param backEdge the probe of a loop, or 0 for another kind of step
   */
  void overran(int backEdge) {
    Abort pending = abort;
    if (pending != null) {
      throw pending;
    }
    if (initialisers > 0) {
      // An aborted initialiser would spoil its class for good, so only the clock may end one.
      steps = 1_000_000;
      return;
    }
    if (gauge != null) {
      // A search runs out of steps often, and does not ask why.
      throw abort(new Abort(Abort.Reason.STEPS, "does not end"));
    }
    if (steps == -1) {
      loop = 0;
      loopDepth = Integer.MAX_VALUE;
      watchedLoops.clear();
    }
    if (backEdge != 0 && !watchedLoops.get(backEdge)) {
      watchedLoops.set(backEdge);
      int depth = host.abort(Abort.Reason.STEPS, "").getStackTrace().length;
      // Within a method, an outer loop's back edge comes after those of its inner loops.
      if (depth < loopDepth || depth == loopDepth && backEdge > loop) {
        loop = backEdge;
        loopDepth = depth;
      }
    }
    if (steps < -WATCHED_STEPS) {
      throw abort(host.abort(Abort.Reason.STEPS, "does not end"));
    }
  }
}
