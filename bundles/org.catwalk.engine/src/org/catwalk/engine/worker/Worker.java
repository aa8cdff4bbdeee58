package org.catwalk.engine.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Serves one supervisor. */
public final class Worker {
  private Worker() {}

  /** Returns at the end of the commands. */
  public static void serve(InputStream commands, OutputStream events) throws IOException {
    commands.transferTo(events);
  }
}
