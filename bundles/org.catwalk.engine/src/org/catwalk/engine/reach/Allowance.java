package org.catwalk.engine.reach;

import java.lang.management.ManagementFactory;
import org.catwalk.engine.execution.Player;

/**
 * The work that one phase may do, and how much of it may pass with nothing new. Only where the JDK
 * or a library does far more than the steps show does the processor's clock end a phase.
 */
public final class Allowance {
  private static final long GRACE_NANOS = 2_000_000_000L;

  /** Some fifteen times what a step usually takes. */
  private static final long NANOS_PER_STEP = 300;

  private final Player player;
  private final long most;
  private final long start;
  private final long began = System.nanoTime();
  private long processorBegan = -1;
  private long progressAt;
  private long patience;
  private boolean overdue;

  public Allowance(Player player, long most, long patience) {
    this.player = player;
    this.most = most;
    this.patience = patience;
    start = player.work();
    progressAt = start;
  }

  /** Whether the clock ended the phase, so that another run may end elsewhere. */
  public boolean isOverdue() {
    return overdue;
  }

  public boolean isHalfSpent() {
    return player.work() - start > most / 2 || !remains();
  }

  public boolean remains() {
    long work = player.work();
    long allowed = GRACE_NANOS + (work - start) * NANOS_PER_STEP;
    // A busy machine must not end a phase, but asking for the processor's time is dear.
    if (!overdue && System.nanoTime() - began > allowed) {
      long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      processorBegan = processorBegan < 0 ? used : processorBegan;
      overdue = used - processorBegan > allowed;
    }
    return !overdue && work - start < most && work - progressAt < patience;
  }

  /** Something new was found. */
  public void progress() {
    progressAt = player.work();
  }

  /** Little is left to find. */
  public void hurry(long lessPatience) {
    patience = Math.min(patience, lessPatience);
  }
}
