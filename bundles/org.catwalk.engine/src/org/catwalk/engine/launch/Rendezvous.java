package org.catwalk.engine.launch;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.catwalk.engine.channel.Connection;
import org.eclipse.jdt.annotation.Nullable;

/** A socket file that accepts one connection, the worker's, and then disappears. */
final class Rendezvous extends Thread implements Closeable {
  private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
  private final Path socket;
  private final Semaphore settled = new Semaphore(0);
  private volatile @Nullable Connection connection;

  Rendezvous(Path folder) throws IOException {
    super("catwalk-worker-rendezvous");
    setDaemon(true);
    try {
      server.bind(UnixDomainSocketAddress.of(folder.resolve("s")));
    } catch (SocketException tooLong) {
      // A socket's path is limited to about a hundred bytes. The JDK knows a short one.
      server.bind(null);
    }
    socket = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
  }

  Path socket() {
    return socket;
  }

  @Override
  public void run() {
    try (server) {
      connection = new Connection(server.accept());
    } catch (IOException abandoned) {
      // The worker died before it connected.
    } finally {
      socket.toFile().delete();
      settled.release();
    }
  }

  /** Waits for the worker. Null when it will never come. */
  @Nullable
  Connection connection() {
    settled.acquireUninterruptibly();
    settled.release();
    return connection;
  }

  /** Stops waiting for the worker. A connection that it made stays readable. */
  void abandon() {
    try {
      server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    abandon();
    Connection made = connection();
    if (made != null) {
      made.close();
    }
  }
}
