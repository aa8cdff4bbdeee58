package org.catwalk.engine.channel;

import java.io.IOException;
import java.io.OutputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** An output stream that is defined by how it writes several bytes. */
public abstract class BlockOutput extends OutputStream {
  protected abstract void writeBlock(byte[] bytes, int offset, int length) throws IOException;

  @Override
  public final void write(int b) throws IOException {
    writeBlock(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  @NonNullByDefault({})
  public final void write(byte[] bytes, int offset, int length) throws IOException {
    writeBlock(bytes, offset, length);
  }
}
