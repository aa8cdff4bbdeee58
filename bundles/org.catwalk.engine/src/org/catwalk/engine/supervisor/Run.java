package org.catwalk.engine.supervisor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.launch.WorkerProcess;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.OracleFile;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.wire.Blame;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Sees one request through. When a call costs a worker its life, the next worker is told to blame
 * that call and not make it; runs repeat exactly, so it soon stands where the last one fell.
 */
final class Run {
  private static final int POLL_MILLIS = 20;
  private static final int NEVER = -1;

  private final Supervisor supervisor;
  private final Request request;
  private final Documentation documentation;
  private final Monitor monitor;
  private final long began = System.nanoTime();
  private final long limitMillis;
  private final LatestSequences sequences = new LatestSequences();
  private final List<Blame> blamed = new ArrayList<>();
  private final OracleFile oracle;
  private List<Entry> answers = List.of();
  private Review review;
  private Report report;

  /** A worker that dies unexplained is followed by one that announces the calls of that cycle. */
  private int carefulCycle = NEVER;

  private int cycle;
  private @Nullable Blame announced;

  Run(Supervisor supervisor, Request request, Documentation documentation, Monitor monitor) {
    this.supervisor = supervisor;
    this.request = request;
    this.documentation = documentation;
    this.monitor = monitor;
    limitMillis = request.settings().get(Settings.TIME_LIMIT);
    oracle = OracleFile.of(request);
    review = new Review(oracle);
    report = Report.empty(request.target(), request.settings().get(Settings.CONVENTION));
  }

  Result complete() throws CannotRunException {
    if (request.settings().get(Settings.MODALITY).includes(Modality.VALIDATION)) {
      answers = List.copyOf(oracle.read().values());
    }
    try {
      while (report.status() == Status.RUNNING) {
        employWorker();
      }
      return new Result(request, report, sequences, review);
    } catch (IOException e) {
      throw new CannotRunException("Cannot start a worker JVM: " + e.getMessage() + ".", e);
    } finally {
      if (report.status() == Status.RUNNING) {
        sequences.close();
      }
    }
  }

  private void employWorker() throws CannotRunException, IOException {
    cycle = NEVER;
    announced = null;
    StoredSequences store = new StoredSequences(new Review(oracle));
    try (WorkerProcess worker = supervisor.hire(request.jvm(), request.settings())) {
      Channel channel = new Channel(worker.events(), worker.commands());
      Inbox inbox = new Inbox(channel);
      inbox.start();
      try {
        channel.send(job(store));
        follow(inbox, channel, store);
      } catch (IOException died) {
        mourn(worker.lastWords());
      } catch (InterruptedException e) {
        report = report.withStatus(Status.CANCEL);
        Thread.currentThread().interrupt();
      }
    } finally {
      sequences.closeUnlessShown(store);
    }
  }

  private Message.Job job(StoredSequences store) {
    List<String> classPath = new ArrayList<>();
    for (Path entry : request.classPath()) {
      classPath.add(entry.toAbsolutePath().normalize().toString());
    }
    Map<String, String> settings = new HashMap<>(request.settings().texts());
    if (carefulCycle != NEVER) {
      settings.put(Settings.THREADS.key(), "1");
    }
    return new Message.Job(
        request.target(),
        request.testPackage(),
        classPath,
        settings,
        store.path().toString(),
        answers,
        blamed,
        carefulCycle);
  }

  /** Returns when the run has ended, or when the worker must be replaced. */
  private void follow(Inbox inbox, Channel channel, StoredSequences store)
      throws CannotRunException, IOException, InterruptedException {
    while (report.status() == Status.RUNNING) {
      Message message = inbox.poll(POLL_MILLIS);
      if (message instanceof Message.Stored block) {
        store.add(block);
      } else if (message instanceof Message.Progress progress) {
        store.unlink();
        store.review().add(progress.agenda());
        show(progress.report(), store);
      } else if (message instanceof Message.Began next) {
        cycle = next.cycle();
        announced = null;
      } else if (message instanceof Message.Announcement announcement) {
        announced = announcement.blame();
      } else if (message instanceof Message.Question question) {
        channel.send(
            new Message.Answer(
                documentation.lists(
                    question.place(),
                    question.method(),
                    question.parameters(),
                    question.exceptions())));
      } else if (message instanceof Message.Stuck stuck) {
        blame(stuck.blame());
        return;
      } else if (message instanceof Message.Refusal refusal) {
        throw refusal.trace().isEmpty()
            ? new CannotRunException(refusal.reason())
            : new CannotRunException(refusal.reason(), new IllegalStateException(refusal.trace()));
      }
      if (report.status() == Status.RUNNING && monitor.isCancelled()) {
        report = report.withStatus(Status.CANCEL);
      } else if (report.status() == Status.RUNNING
          && (System.nanoTime() - began) / 1_000_000 > limitMillis) {
        report = report.withStatus(Status.TIME);
      }
    }
  }

  /** A new worker's results replace the last one's once they have caught up. */
  private void show(Report next, StoredSequences store) {
    if (next.status() != Status.RUNNING
        || next.summary().executed() >= report.summary().executed()) {
      report = next;
      review = store.review();
      sequences.show(store);
      if (next.status() == Status.RUNNING) {
        monitor.progress(new Result(request, next, sequences, review));
      }
    }
  }

  private void mourn(String lastWords) throws CannotRunException {
    Blame last = announced;
    if (last != null) {
      carefulCycle = NEVER;
      blame(last);
    } else if (cycle > carefulCycle) {
      carefulCycle = cycle;
    } else {
      throw new CannotRunException(
          "The worker JVM ended unexpectedly ("
              + lastWords
              + "). Check its JRE, heap and VM arguments.");
    }
  }

  private void blame(Blame blame) throws CannotRunException {
    if (blamed.contains(blame)) {
      throw new CannotRunException(
          blame.sequence().last().member().signature()
              + " stops the worker JVM even when it is only replayed. Exclude it.");
    }
    blamed.add(blame);
  }
}
