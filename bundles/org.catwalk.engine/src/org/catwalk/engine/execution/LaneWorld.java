package org.catwalk.engine.execution;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.guard.Guard;
import org.catwalk.engine.hooks.ScratchFolder;
import org.catwalk.engine.hooks.World;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.probe.Trace;
import org.catwalk.engine.state.Hashing;
import org.eclipse.jdt.annotation.Nullable;

/** One lane's clock, randomness and identity hashes, which can be wound back with its state. */
final class LaneWorld implements World {

  /**
   * All that a sequence has done to the world so far.
   *
   * @param nanos the time that has passed
   * @param hashed how many objects have an identity hash
   * @param excuse what the answers of stubs and lambdas would excuse
   */
  record Moment(
      long nanos,
      long random,
      int hashed,
      boolean varying,
      boolean files,
      int threads,
      Excuse excuse) {
    static final Moment FIRST = new Moment(0, 0, 0, false, false, 0, Excuse.NOTHING);
  }

  /** A made-up number may be a bad index; a made-up null or exception may cause anything. */
  enum Excuse {
    NOTHING,
    INDICES,
    EVERYTHING;

    boolean covers(Throwable thrown) {
      return this == EVERYTHING
          || this == INDICES
              && (thrown instanceof IndexOutOfBoundsException
                  || thrown instanceof NegativeArraySizeException);
    }
  }

  /** An action that the guard refused, and the stack that asked for it. */
  record Refusal(String action, StackTraceElement[] stack) {}

  private final Trace trace;
  private final long patienceMillis;
  private final List<Object> hashed = new ArrayList<>();
  private final Map<Object, Integer> hashes = new IdentityHashMap<>();
  private final List<Thread> threads = new ArrayList<>();
  private final Thread explorer = Thread.currentThread();
  private Moment moment = Moment.FIRST;
  private long initialiserRandom;
  private long slept;
  private long sleptIn;

  /** Whether no other lane is running. */
  boolean alone = true;

  boolean everWroteFiles;
  boolean copying;
  Climate climate = Climate.USUAL;

  /** Constants that tables which outlive a sequence may hold. */
  private final Set<Object> settled = Collections.newSetFromMap(new IdentityHashMap<>());

  private @Nullable Throwable newest;

  /** The site of the newest throwable. */
  int raisedAt;

  @Nullable Refusal refusal;

  /** What the last call printed. */
  final Printout printout = new Printout();

  LaneWorld(Trace trace, long patienceMillis) {
    this.trace = trace;
    this.patienceMillis = patienceMillis;
  }

  Moment moment() {
    return moment;
  }

  void rewind(Moment earlier) {
    if (moment != earlier) {
      undo(earlier);
    }
  }

  private synchronized void undo(Moment earlier) {
    while (hashed.size() > earlier.hashed) {
      hashes.remove(hashed.remove(hashed.size() - 1));
    }
    while (threads.size() > earlier.threads) {
      threads.remove(threads.size() - 1).interrupt();
    }
    if (moment.files && !earlier.files) {
      Guard.wipeScratch();
    }
    moment = earlier;
  }

  /**
   * Whether the stack or the heap really ran out. The JVM makes those errors without a constructor.
   */
  boolean isExhaustion(@Nullable Throwable thrown) {
    return (thrown instanceof StackOverflowError || thrown instanceof OutOfMemoryError)
        && thrown != newest;
  }

  /** Whether a call might not have ended like this with the worker to itself. */
  boolean isCrowdedOut(Throwable thrown) {
    return !alone
        && (thrown instanceof OutOfMemoryError
            || thrown instanceof Abort abort && abort.reason() == Abort.Reason.CROWDED);
  }

  /** What an initialiser draws must not depend on which sequence happens to trigger it. */
  void initialising(String className) {
    initialiserRandom = Hashing.of(className);
  }

  Abort abort(Abort.Reason reason, String message) {
    boolean was = trace.tracing;
    trace.tracing = true;
    try {
      return new Abort(reason, message);
    } finally {
      trace.tracing = was;
    }
  }

  @Override
  public void refused(String action) {
    if (refusal == null) {
      refusal = new Refusal(action, abort(Abort.Reason.EXIT, action).getStackTrace());
    }
  }

  @Override
  public synchronized void wroteFile() {
    if (trace.inInitialiser()) {
      return;
    } else if (!alone) {
      throw trace.abort(abort(Abort.Reason.CROWDED, "writes a file"));
    }
    everWroteFiles = true;
    moment =
        new Moment(
            moment.nanos,
            moment.random,
            moment.hashed,
            moment.varying,
            true,
            moment.threads,
            moment.excuse);
  }

  /** A folder for one test. Its name changes with the climate, as it does from test to test. */
  Path tempFolder() {
    try {
      return Files.createDirectories(ScratchFolder.PATH.resolve("test" + climate.seed()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized void excuse(Excuse wider) {
    if (wider.compareTo(moment.excuse) > 0) {
      moment =
          new Moment(
              moment.nanos,
              moment.random,
              moment.hashed,
              moment.varying,
              moment.files,
              moment.threads,
              wider);
    }
  }

  @Override
  public void printed(String text) {
    printout.add(text);
  }

  @Override
  public Error exiting(int status) {
    return trace.abort(abort(Abort.Reason.EXIT, "exits the JVM with status " + status));
  }

  @Override
  public synchronized void starting(Thread thread) {
    // A pool's threads belong to the whole JVM, and serve later sequences too.
    if (!trace.inInitialiser() && !(thread instanceof java.util.concurrent.ForkJoinWorkerThread)) {
      threads.add(thread);
      moment =
          new Moment(
              moment.nanos,
              moment.random,
              moment.hashed,
              true,
              moment.files,
              threads.size(),
              moment.excuse);
    }
  }

  @Override
  public synchronized long now() {
    Climate now = trace.inInitialiser() ? Climate.USUAL : climate;
    // A slow clock that is read again and again must not overflow.
    return now.epochNanos() + read(moment.nanos < 1L << 60 ? now.tickNanos() : 1, 0).nanos;
  }

  @Override
  public synchronized long random() {
    return trace.inInitialiser()
        ? Climate.USUAL.random(++initialiserRandom)
        : climate.random(read(0, 1).random);
  }

  @Override
  public synchronized boolean sleep(long nanos) {
    if (Thread.currentThread() != explorer || !threads.isEmpty()) {
      return false;
    }
    slept = (sleptIn == trace.call() ? slept : 0) + nanos / 1_000;
    sleptIn = trace.call();
    if (slept / 1_000 > patienceMillis && !trace.inInitialiser()) {
      throw trace.abort(abort(Abort.Reason.SLEEP, "sleeps for longer than the call timeout"));
    }
    moment =
        new Moment(
            moment.nanos + nanos,
            moment.random,
            moment.hashed,
            moment.varying,
            moment.files,
            moment.threads,
            moment.excuse);
    return true;
  }

  @Override
  public synchronized int identityHash(Object object) {
    if (!hashes.containsKey(object)) {
      if (!trace.inInitialiser()) {
        hashed.add(object);
      }
      hashes.put(
          object,
          trace.inInitialiser()
              ? Climate.USUAL.hash(++initialiserRandom)
              : climate.hash(hashed.size()));
    }
    readHashOrder();
    return hashes.getOrDefault(object, 0);
  }

  @Override
  public synchronized void readHashOrder() {
    if (!moment.varying || moment.hashed != hashed.size()) {
      read(0, 0);
    }
  }

  @Override
  public boolean isCopying() {
    return copying;
  }

  @Override
  public synchronized int orderSeed(@Nullable Object constant) {
    if (trace.inInitialiser() && constant != null) {
      settled.add(constant);
    }
    return trace.inInitialiser() || climate.seed() == 0 || settled.contains(constant)
        ? 0
        : climate.hash(0);
  }

  @Override
  public boolean wantsStackTrace(Throwable made) {
    newest = made;
    raisedAt = trace.site();
    return trace.tracing || trace.inInitialiser();
  }

  private Moment read(long nanos, long draws) {
    moment =
        new Moment(
            moment.nanos + nanos,
            moment.random + draws,
            hashed.size(),
            true,
            moment.files,
            moment.threads,
            moment.excuse);
    return moment;
  }
}
