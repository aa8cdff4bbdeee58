package org.catwalk.ui.tests.kit;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.catwalk.jdt.tests.kit.Launches;
import org.eclipse.swt.widgets.Display;

/** Times what the workbench does, and each event that it handles meanwhile. */
public final class Stopwatch {
  private final List<String> lines = new ArrayList<>();
  private long longestEvent;

  public List<String> lines() {
    return lines;
  }

  /** In nanoseconds, since this was last asked. */
  public long takeLongestEvent() {
    long longest = longestEvent;
    longestEvent = 0;
    return longest;
  }

  public void pause(Duration duration) throws Exception {
    Instant end = Instant.now().plus(duration);
    time(() -> {}, () -> Instant.now().isAfter(end));
  }

  /** Until the condition holds and the event loop, which paints, is idle. */
  public long time(Runnable action, Callable<Boolean> done) throws Exception {
    long start = System.nanoTime();
    Display display = Display.getCurrent();
    display.asyncExec(action);
    Launches.await(
        "the view",
        () -> {
          for (boolean busy = true; busy; ) {
            long before = System.nanoTime();
            busy = display.readAndDispatch();
            longestEvent = Math.max(longestEvent, System.nanoTime() - before);
          }
          return done.call();
        });
    return System.nanoTime() - start;
  }

  public static long median(List<Long> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  public void report(String what, long nanos) {
    String line = what + "\t" + TimeUnit.NANOSECONDS.toMillis(nanos) + " ms";
    lines.add(line);
    System.out.println(line);
  }
}
