package org.catwalk.source;

import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.supervisor.Supervisor;

/** Runs requests. Any thread may use it. */
public final class Runner implements AutoCloseable {
  private final Supervisor supervisor = new Supervisor();

  /** Starts a spare worker now. The next run takes it, if it suits that run too. */
  public void prepare(Jvm jvm, Settings settings) {
    supervisor.prepare(jvm, settings);
  }

  /** Returns when the run has ended. The caller must close the result. */
  public Result run(Request request, Monitor monitor) throws CannotRunException {
    return supervisor.run(
        request, new SourceDocumentation(new SourcePath(request.sourcePath())), monitor);
  }

  /** Ends the spare worker. */
  @Override
  public void close() {
    supervisor.close();
  }
}
