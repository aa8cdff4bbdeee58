package org.catwalk.engine.channel;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** An input stream that is defined by how it reads several bytes. */
public abstract class BlockInput extends InputStream {
  /** Reads at least one byte, or returns -1 at the end. */
  protected abstract int readBlock(byte[] bytes, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readBlock(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  @NonNullByDefault({})
  public final int read(byte[] bytes, int offset, int length) throws IOException {
    return length == 0 ? 0 : readBlock(bytes, offset, length);
  }
}
