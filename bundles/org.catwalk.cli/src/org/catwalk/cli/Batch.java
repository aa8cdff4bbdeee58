package org.catwalk.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.cli.options.Invocation;
import org.catwalk.cli.report.Reporter;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.source.Runner;

/** Runs the targets in turn. One that cannot run does not cost the others their reports. */
final class Batch {
  private final Invocation invocation;
  private final Runner runner;
  private final Complaints complaints;

  Batch(Invocation invocation, Runner runner, Complaints complaints) {
    this.invocation = invocation;
    this.runner = runner;
    this.complaints = complaints;
  }

  ExitStatus run(Writer out) throws IOException {
    Reporter reporter = invocation.format().reporter(out, invocation.sequences());
    Terminal terminal = new Terminal();
    ExitStatus status = ExitStatus.CLEAN;
    Iterator<Request> requests = invocation.requests().iterator();
    while (requests.hasNext() && !terminal.isCancelled()) {
      Request request = requests.next();
      try (Generating generating = new Generating(invocation, request);
          Result result = explore(request, terminal)) {
        if (requests.hasNext()) {
          runner.prepare(request.jvm(), request.settings());
        }
        new Answering(invocation, terminal).answer(result);
        Delivery delivery = generating.deliver(result, terminal);
        reporter.add(result, delivery);
        out.flush();
        if (complaints.debug()) {
          System.err.print(result.report().output());
        }
        if (result.report().hasErrors()) {
          status = status.orWorse(ExitStatus.ERROR_FOUND);
        }
        for (CannotRunException failure : generating.failures(result, delivery)) {
          complaints.tell(failure);
          status = ExitStatus.COULD_NOT_RUN;
        }
      } catch (CannotRunException e) {
        complaints.tell(e);
        status = ExitStatus.COULD_NOT_RUN;
      }
    }
    reporter.finish();
    return status;
  }

  private Result explore(Request request, Terminal terminal) throws CannotRunException {
    try {
      return runner.run(request, terminal);
    } finally {
      terminal.clear();
    }
  }
}
