package org.catwalk.engine.channel;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/**
 * Two unbuffered streams over a Unix-domain socket, which Windows has too. The standard streams
 * would not do, because the JVM and the user's code print to them.
 *
 * <p>The socket is in non-blocking mode because an interrupt closes a blocking one, and the user's
 * code may interrupt any thread.
 */
public final class Connection implements Closeable {
  /** The JDK copies each transfer through a direct buffer of its size. */
  private static final int CHUNK = 1 << 16;

  private final SocketChannel socket;
  private final Selector readable = Selector.open();
  private final Selector writable = Selector.open();

  public Connection(SocketChannel socket) throws IOException {
    this.socket = socket;
    socket.configureBlocking(false);
    socket.register(readable, SelectionKey.OP_READ);
    socket.register(writable, SelectionKey.OP_WRITE);
  }

  public static Connection to(Path socket) throws IOException {
    return new Connection(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
  }

  /** Ends when either side closes or dies. */
  public InputStream input() {
    return new BlockInput() {
      @Override
      protected int readBlock(byte[] bytes, int offset, int length) {
        return receive(ByteBuffer.wrap(bytes, offset, Math.min(length, CHUNK)));
      }
    };
  }

  /** Closing it ends the other side's input. */
  public OutputStream output() {
    return new BlockOutput() {
      @Override
      protected void writeBlock(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
          int sent =
              socket.write(ByteBuffer.wrap(bytes, offset + done, Math.min(length - done, CHUNK)));
          if (sent == 0) {
            await(writable);
          }
          done += sent;
        }
      }

      @Override
      public void close() throws IOException {
        socket.shutdownOutput();
      }
    };
  }

  private int receive(ByteBuffer buffer) {
    try {
      int count = socket.read(buffer);
      while (count == 0) {
        await(readable);
        count = socket.read(buffer);
      }
      return count;
    } catch (IOException reset) {
      // A peer that dies with input unread resets the connection instead of ending it.
      return -1;
    }
  }

  private static void await(Selector selector) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      selector.select();
      selector.selectedKeys().clear();
    } catch (ClosedSelectorException e) {
      throw new IOException("The connection is closed", e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (readable;
        writable) {
      socket.close();
    }
  }
}
