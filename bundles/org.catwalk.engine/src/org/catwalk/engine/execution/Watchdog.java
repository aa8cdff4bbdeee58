package org.catwalk.engine.execution;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.catwalk.engine.probe.Abort;

/**
 * Ends calls that wait, or spin where no steps are counted. Its ticks are also the lanes' clock.
 */
public final class Watchdog extends Thread {
  /** Time is counted in ticks, so that a long collection or a suspended machine hangs no call. */
  private static final int TICK_MILLIS = 25;

  /** How long an interrupted call has to end before its worker is given up. */
  private static final int GRACE_TICKS = 12;

  private final List<Watch> watches = new CopyOnWriteArrayList<>();
  private volatile int ticks;

  private static final class Watch {
    final Lane lane;
    final Thread thread = Thread.currentThread();
    long heartbeat;
    long stillTicks;
    int graceTicks;

    Watch(Lane lane) {
      this.lane = lane;
    }
  }

  public Watchdog() {
    super("catwalk-watchdog");
    setDaemon(true);
  }

  /** Watches the lane of the current thread. */
  public void watch(Lane lane) {
    watches.add(new Watch(lane));
  }

  public int ticks() {
    return ticks;
  }

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(TICK_MILLIS * 1_000_000L);
      ticks++;
      try {
        for (int i = 0; i < watches.size(); i++) {
          check(watches.get(i));
        }
      } catch (OutOfMemoryError e) {
        // The call that fills the heap is about to get the same error.
        continue;
      }
    }
  }

  private static void check(Watch watch) {
    long heartbeat = watch.lane.heartbeat();
    if (heartbeat < 0 || heartbeat != watch.heartbeat) {
      watch.heartbeat = heartbeat;
      watch.stillTicks = 0;
      watch.graceTicks = 0;
    } else if (++watch.stillTicks * TICK_MILLIS >= watch.lane.patienceMillis()) {
      boolean waiting = watch.thread.getState() != State.RUNNABLE;
      Abort abort =
          new Abort(
              Abort.Reason.CLOCK,
              waiting
                  ? "is still waiting at the call timeout"
                  : "is still running at the call timeout");
      abort.setStackTrace(watch.thread.getStackTrace());
      if (watch.lane.heartbeat() == heartbeat) {
        Abort first = watch.lane.trace().abort(abort);
        watch.thread.interrupt();
        if (++watch.graceTicks == GRACE_TICKS) {
          watch.lane.reportStuck(first);
        }
      }
    }
  }
}
