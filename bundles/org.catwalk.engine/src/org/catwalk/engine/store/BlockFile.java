package org.catwalk.engine.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.catwalk.engine.wire.Message;

/** The file that holds a run's blocks. The worker appends to it; both sides read it. */
public final class BlockFile implements Closeable {
  // Not a FileChannel, which closes for everyone when one reader is interrupted.
  private final RandomAccessFile file;

  /** The disk has no room for another block. */
  public static final class FullException extends IOException {
    FullException(IOException cause) {
      super(cause);
    }
  }

  public BlockFile(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "rw");
  }

  public synchronized Message.Stored append(int cycle, BlockWriter block) throws IOException {
    byte[] bytes = block.toBytes();
    long offset = file.length();
    file.seek(offset);
    try {
      file.write(bytes);
    } catch (IOException e) {
      throw new FullException(e);
    }
    return new Message.Stored(cycle, block.rows(), offset, bytes.length);
  }

  public Block read(Message.Stored stored) throws IOException {
    byte[] bytes = new byte[stored.length()];
    synchronized (this) {
      file.seek(stored.offset());
      file.readFully(bytes);
    }
    return new Block(bytes);
  }

  @Override
  public synchronized void close() throws IOException {
    file.close();
  }
}
