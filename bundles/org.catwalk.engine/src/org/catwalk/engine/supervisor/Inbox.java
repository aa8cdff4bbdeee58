package org.catwalk.engine.supervisor;

import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.catwalk.engine.wire.Channel;
import org.catwalk.engine.wire.Message;
import org.eclipse.jdt.annotation.Nullable;

/** Receives a worker's messages on a thread of its own, so that waiting for one can time out. */
final class Inbox extends Thread {
  private final Channel channel;
  private final BlockingQueue<Optional<Message>> messages = new LinkedBlockingQueue<>();

  Inbox(Channel channel) {
    super("catwalk-inbox");
    this.channel = channel;
    setDaemon(true);
  }

  /**
   * The next message, or null when none comes in time.
   *
   * @throws EOFException when the worker has died
   */
  @Nullable
  Message poll(long millis) throws EOFException, InterruptedException {
    Optional<Message> next = messages.poll(millis, TimeUnit.MILLISECONDS);
    return next == null ? null : next.orElseThrow(EOFException::new);
  }

  @Override
  public void run() {
    try {
      while (true) {
        messages.add(Optional.of(channel.receive()));
      }
    } catch (IOException e) {
      return;
    } finally {
      messages.add(Optional.empty());
    }
  }
}
