package org.catwalk.engine.store;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.catwalk.engine.wire.Message;
import org.eclipse.jdt.annotation.Nullable;

/** The file that holds a run's blocks. The worker appends to it; both sides read it. */
public final class BlockFile implements Closeable {
  /** A run can be asked for more sequences than any disk holds, and must leave some room on it. */
  private static final long SPARE_BYTES = 256 << 20;

  private final File folder;

  // Not a FileChannel, which closes for everyone when one reader is interrupted.
  private final RandomAccessFile file;

  /** The disk has no room for another block. */
  public static final class FullException extends IOException {
    FullException(@Nullable IOException cause) {
      super(cause);
    }
  }

  public BlockFile(Path path) throws IOException {
    file = new RandomAccessFile(path.toFile(), "rw");
    folder = path.toFile().getParentFile();
  }

  public synchronized Message.Stored append(int cycle, BlockWriter block) throws IOException {
    byte[] bytes = block.toBytes();
    long offset = file.length();
    if (offset > SPARE_BYTES / 4 && folder.getUsableSpace() < SPARE_BYTES) {
      throw new FullException(null);
    }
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
