package org.catwalk.engine.rehearsal;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.catwalk.engine.hooks.World;
import org.eclipse.jdt.annotation.Nullable;

/** The world of one pass over the tests. It notes what the running test does with it. */
final class Circumstances implements World {
  /** 2031-07-19T23:59:58Z: no run's clock is near, and the date is about to change. */
  private static final long EPOCH_SECONDS = 1_942_271_998L;

  /** Some months, days, hours and seconds. */
  private static final long SECONDS_BETWEEN_PASSES = 12_345_677L;

  private static final long TICK_NANOS = 1_234_567;

  private final int pass;
  private final int orderSeed;
  private final SplittableRandom random;
  private final Map<Object, Integer> hashes = new IdentityHashMap<>();
  private long nanos;
  private @Nullable Path folder;
  private @Nullable String misconduct;
  private boolean varied;
  private long sleptNanos;

  /** The seed of hash orders must stay the same for as long as the user's classes do. */
  Circumstances(int pass, int orderSeed) {
    this.orderSeed = orderSeed;
    this.pass = pass;
    random = new SplittableRandom(pass);
    nanos = TimeUnit.SECONDS.toNanos(EPOCH_SECONDS + pass * SECONDS_BETWEEN_PASSES);
  }

  /** What one test did. */
  record Conduct(@Nullable String misconduct, boolean varied, long sleptMillis) {}

  /** The folder is the one in which the test may write, if it has one. */
  synchronized void begin(@Nullable Path own) {
    folder = own;
    misconduct = null;
    varied = false;
    sleptNanos = 0;
  }

  synchronized Conduct end() {
    return new Conduct(misconduct, varied, TimeUnit.NANOSECONDS.toMillis(sleptNanos));
  }

  @Override
  public synchronized void refused(String action) {
    misconduct = misconduct == null ? "it tries to " + action : misconduct;
  }

  @Override
  public void wroteFile() {
    refused("write outside a temporary folder of its own");
  }

  @Override
  public synchronized void wroteFile(Path file) {
    Path own = folder;
    if (own == null || !file.toAbsolutePath().normalize().startsWith(own)) {
      wroteFile();
    }
  }

  @Override
  public Error exiting(int status) {
    refused("exit the JVM");
    return new Error("exit " + status);
  }

  @Override
  public void printed(String text) {
    // What a test prints is no part of its verdict.
  }

  @Override
  public void starting(Thread thread) {
    readHashOrder();
  }

  @Override
  public synchronized long now() {
    varied = true;
    nanos += TICK_NANOS * pass + 1_000;
    return nanos;
  }

  @Override
  public synchronized long random() {
    varied = true;
    return random.nextLong();
  }

  @Override
  public synchronized boolean sleep(long length) {
    sleptNanos += Math.min(length, TimeUnit.DAYS.toNanos(1));
    nanos += Math.min(length, TimeUnit.DAYS.toNanos(1));
    return true;
  }

  @Override
  public synchronized int identityHash(Object object) {
    varied = true;
    return hashes.computeIfAbsent(object, unhashed -> random.nextInt() >>> 1);
  }

  @Override
  public synchronized void readHashOrder() {
    varied = true;
  }

  @Override
  public int orderSeed(@Nullable Object constant) {
    return orderSeed;
  }

  @Override
  public boolean wantsStackTrace(Throwable made) {
    return true;
  }
}
