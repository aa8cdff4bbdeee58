package org.catwalk.engine.worker;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.execution.RefusedException;
import org.catwalk.engine.execution.Supervision;
import org.catwalk.engine.explore.Exploration;
import org.catwalk.engine.explore.Explorer;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.loading.ClassPath;
import org.catwalk.engine.loading.Linkage;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.ProtocolReader;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.store.BlockFile;
import org.catwalk.engine.supervisor.Documentation;
import org.catwalk.engine.wire.Blame;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;

/** Runs a job, and speaks to the supervisor on behalf of its lanes. */
final class JobRunner implements Runnable, Supervision, Documentation {
  private final Message.Job job;
  private final Channel channel;
  private final BlockingQueue<Message.Answer> answers;
  private final Map<String, Boolean> documented = new HashMap<>();
  private volatile boolean careful;

  JobRunner(Message.Job job, Channel channel, BlockingQueue<Message.Answer> answers) {
    this.job = job;
    this.channel = channel;
    this.answers = answers;
  }

  @Override
  public void run() {
    try {
      explore();
    } catch (CannotRunException | RefusedException e) {
      send(new Message.Refusal(String.valueOf(e.getMessage()), ""));
    } catch (Exception | Error e) {
      Optional<CannotRunException> unlinked = Linkage.explain(e, job.target());
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      String reason =
          e instanceof UncheckedIOException
              ? e.getMessage() + ": " + e.getCause()
              : "CatWalk failed on "
                  + job.target()
                  + " with "
                  + e
                  + ". This is a fault in CatWalk.";
      send(
          new Message.Refusal(
              unlinked.isPresent() ? String.valueOf(unlinked.get().getMessage()) : reason,
              trace.toString()));
    }
  }

  private void explore()
      throws CannotRunException,
          InvalidSettingException,
          IOException,
          InterruptedException,
          ClassNotFoundException {
    BlockFile file = new BlockFile(Path.of(job.store()));
    Settings settings = Settings.of(job.settings());
    List<Path> entries = new ArrayList<>();
    for (String entry : job.classPath()) {
      entries.add(Path.of(entry));
    }
    Program program =
        new Program(new ClassPath(entries), job.target(), job.testPackage(), settings);

    Protocol protocol =
        ProtocolReader.read(
            program, Class.forName(program.target(), false, program.loader()), settings);
    Inputs inputs = new Inputs(program, protocol, settings);
    new Explorer(
            new Exploration(program, settings, protocol, inputs, job.oracle(), this),
            file,
            this::hear)
        .run();
  }

  private void hear(Message message) throws IOException {
    if (message instanceof Message.Began began) {
      careful = began.cycle() == job.carefulCycle();
    }
    channel.send(message);
  }

  @Override
  public Documentation documentation() {
    return this;
  }

  @Override
  public synchronized boolean lists(
      Place place, String method, List<String> parameters, List<String> exceptions) {
    return documented.computeIfAbsent(
        place.className() + ' ' + method + parameters + exceptions,
        key -> ask(new Message.Question(place, method, parameters, exceptions)));
  }

  @Override
  public List<Blame> blamed() {
    return job.blamed();
  }

  @Override
  public boolean isCareful() {
    return careful;
  }

  @Override
  public void announce(Blame ifFatal) {
    send(new Message.Announcement(ifFatal));
  }

  @Override
  public void stuck(Blame blame) {
    send(new Message.Stuck(blame));
  }

  private boolean ask(Message.Question question) {
    send(question);
    while (true) {
      try {
        return answers.take().listed();
      } catch (InterruptedException e) {
        // One of the user's threads can interrupt a lane at any time.
        continue;
      }
    }
  }

  private void send(Message message) {
    try {
      channel.send(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
