package org.catwalk.engine.worker;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.catwalk.engine.rehearsal.Passes;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;

/** Serves the supervisor until it goes away. */
public final class Worker {
  private Worker() {}

  public static void serve(InputStream commands, OutputStream events) throws IOException {
    Channel channel = new Channel(commands, events);
    BlockingQueue<Message.Answer> answers = new LinkedBlockingQueue<>();
    try {
      // This thread only listens, so that it notices at once when the supervisor has gone.
      while (true) {
        Message message = channel.receive();
        if (message instanceof Message.Job job) {
          new Thread(new JobRunner(job, channel, answers), "catwalk-job").start();
        } else if (message instanceof Message.Rehearse tests) {
          new Thread(new Passes(tests, channel), "main").start();
        } else {
          answers.add((Message.Answer) message);
        }
      }
    } catch (EOFException e) {
      return;
    }
  }
}
