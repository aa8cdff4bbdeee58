package org.catwalk.cli;

import java.util.Locale;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import sun.misc.Signal;

/** Shows progress on one line of standard error, and turns Ctrl-C into a cancel. */
final class Terminal implements Monitor {
  /** The status with which a shell reports an interrupted command. */
  private static final int INTERRUPTED = 130;

  /** The launcher sets this, since Java cannot tell whether standard error is a terminal. */
  private final boolean visible = Boolean.getBoolean("catwalk.progress");

  private volatile boolean cancelled;

  /**
   * While the user is asked, there is no run to cancel, and each answer is saved as it is given.
   */
  volatile boolean asking;

  private int shown;

  Terminal() {
    try {
      Signal.handle(new Signal("INT"), signal -> interrupt());
    } catch (IllegalArgumentException reserved) {
      // Under -Xrs the JVM lets nobody handle signals, and Ctrl-C just ends it.
    }
  }

  /** The second time, the user does not want to wait for the report. */
  private void interrupt() {
    if (cancelled || asking) {
      System.exit(INTERRUPTED);
    }
    cancelled = true;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void progress(Result soFar) {
    Report report = soFar.report();
    if (visible) {
      String name = report.className().substring(report.className().lastIndexOf('.') + 1);
      show(
          String.format(
              Locale.ROOT,
              "%.24s: cycle %d, %,d executed, %d found",
              name,
              Math.max(0, report.cycles().size() - 1),
              report.summary().executed(),
              report.findings().size()));
    }
  }

  void clear() {
    if (shown > 0) {
      show("");
    }
  }

  private void show(String line) {
    System.err.print(line + " ".repeat(Math.max(0, shown - line.length())) + "\r");
    System.err.flush();
    shown = line.length();
  }
}
