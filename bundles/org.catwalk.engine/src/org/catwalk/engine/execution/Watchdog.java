package org.catwalk.engine.execution;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.catwalk.engine.checks.Stacks;
import org.catwalk.engine.probe.Abort;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.sequence.Call;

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
          watches.get(i).check();
        }
      } catch (OutOfMemoryError e) {
        // The call that fills the heap is about to get the same error.
        continue;
      }
    }
  }

  /** It reads the lane's plain fields, which are all long settled when a call is stuck. */
  private static final class Watch {
    private final Lane lane;
    private final Thread thread = Thread.currentThread();
    private long lastBeat;
    private long stillTicks;
    private int graceTicks;

    Watch(Lane lane) {
      this.lane = lane;
    }

    void check() {
      Call call = lane.caller.running();
      if (call == null || heartbeat() != lastBeat) {
        lastBeat = heartbeat();
        stillTicks = 0;
        graceTicks = 0;
      } else if (stillTicks > 0 && waitsByDesign(call)) {
        lane.trace().abort(new Abort(Abort.Reason.WAITS, "waits"));
        stillTicks++;
        thread.interrupt();
      } else if (++stillTicks * TICK_MILLIS >= patienceMillis(call)) {
        end(call);
      }
    }

    /** A blocking queue's take is no hang. With no thread of its own, nothing can wake it. */
    private boolean waitsByDesign(Call call) {
      return stillTicks < GRACE_TICKS
          && thread.getState() == State.WAITING
          && lane.sandbox.world.moment().threads() == 0
          && !lane.trace().inInitialiser()
          && call.member().typing().exceptions().stream()
              .anyMatch(type -> type.binary().equals("java.lang.InterruptedException"));
    }

    /** A call that is loading classes is slow, not hung. */
    private long heartbeat() {
      return lane.trace().call() + lane.sandbox.classEvents;
    }

    /** An initialiser gets more time, and an operation that has hung before gets less. */
    private long patienceMillis(Call call) {
      long timeout = lane.sandbox.timeoutMillis;
      return lane.trace().inInitialiser()
          ? 5 * timeout
          : lane.strikes().of(call.operation()) >= Strikes.COSTLY ? timeout / 4 : timeout;
    }

    private void end(Call call) {
      String doing = thread.getState() == State.RUNNABLE ? "running" : "waiting";
      Abort abort = new Abort(Abort.Reason.CLOCK, "is still " + doing + " at the call timeout");
      abort.setStackTrace(thread.getStackTrace());
      if (heartbeat() == lastBeat) {
        Abort first = lane.trace().abort(abort);
        thread.interrupt();
        if (++graceTicks == GRACE_TICKS) {
          Place place =
              new Stacks(lane.sandbox.program).innermost(first.getStackTrace(), call.member());
          lane.supervision.stuck(
              lane.blame(call, FindingKind.HANG, place, "The call " + first.getMessage()));
        }
      }
    }
  }
}
