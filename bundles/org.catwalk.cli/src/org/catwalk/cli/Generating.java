package org.catwalk.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.catwalk.cli.generation.Delivery;
import org.catwalk.cli.generation.TestRoot;
import org.catwalk.cli.options.Invocation;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.check.SelfCheck;
import org.catwalk.source.merge.Revision;
import org.eclipse.jdt.annotation.Nullable;

/** Turns a run's suite into files, if the command asks for that. It is made before the run. */
final class Generating implements AutoCloseable {
  private final Invocation invocation;
  private final @Nullable SelfCheck check;

  Generating(Invocation invocation, Request request) {
    this.invocation = invocation;
    check =
        request.settings().get(Settings.MODALITY) == Modality.GENERATION
            ? new SelfCheck(request)
            : null;
  }

  /** Null when there is nothing to write. */
  @Nullable
  Delivery deliver(Result result, Monitor monitor) throws CannotRunException {
    SelfCheck ready = check;
    Suite suite = result.report().suite();
    if (ready == null || suite == null) {
      return null;
    }
    Path output = invocation.output();
    Path root = output == null ? TestRoot.of(result.request()) : output;
    Optional<CheckedSuite> checked = ready.check(suite, monitor);
    return checked.isEmpty() ? null : Delivery.to(root, checked.get());
  }

  /** Says why the user has not got the files that were asked for, if so. */
  List<CannotRunException> failures(Result result, @Nullable Delivery delivery) {
    if (check == null) {
      return List.of();
    } else if (delivery == null) {
      Status status = result.report().status();
      String cause = Words.of(status == Status.COMPLETE ? Status.CANCEL : status);
      return List.of(
          new CannotRunException(
              "No tests were written for "
                  + result.report().className()
                  + ": the run was stopped by "
                  + cause
                  + "."));
    }
    return delivery.files().stream()
        .filter(file -> file.revision().action() == Revision.Action.REFUSED)
        .map(
            file ->
                new CannotRunException(
                    file.path() + " was not written: " + file.revision().reason() + "."))
        .toList();
  }

  @Override
  public void close() {
    SelfCheck open = check;
    if (open != null) {
      open.close();
    }
  }
}
