package org.catwalk.engine.oracle;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;
import org.eclipse.jdt.annotation.Nullable;

/** One writer's turn at a file, among threads and processes. Its lock file goes when it ends. */
final class Turn implements Closeable {
  /** A process may hold a file's lock only once. */
  private static final ReentrantLock THREADS = new ReentrantLock();

  private final Path path;
  private final FileChannel channel;

  private Turn(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  static Turn await(Path path) throws IOException {
    THREADS.lock();
    Turn turn = null;
    try {
      while (turn == null) {
        turn = attempt(path);
      }
      return turn;
    } finally {
      if (turn == null) {
        THREADS.unlock();
      }
    }
  }

  /** Null when the last writer deleted the file while this one was waiting for its lock. */
  private static @Nullable Turn attempt(Path path) throws IOException {
    FileChannel channel =
        FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    Turn turn = null;
    try {
      channel.lock();
      long size = channel.size();
      turn = size == 0 || size == path.toFile().length() ? new Turn(path, channel) : null;
      return turn;
    } finally {
      if (turn == null) {
        channel.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
      // This tells those who opened the file before that it no longer has the name.
      channel.write(ByteBuffer.allocate(1), channel.size());
    } finally {
      THREADS.unlock();
    }
  }
}
