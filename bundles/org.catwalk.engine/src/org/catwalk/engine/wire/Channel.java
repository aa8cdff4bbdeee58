package org.catwalk.engine.wire;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Carries messages over a pair of streams. Each is framed by the format's version and a length. */
public final class Channel {
  private static final int VERSION = 1;

  private final DataInputStream in;
  private final DataOutputStream out;

  public Channel(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  public void send(Message message) throws IOException {
    ByteSink bytes = new ByteSink();
    new Encoder(bytes).write(message);
    synchronized (out) {
      out.writeByte(VERSION);
      out.writeInt(bytes.size());
      out.write(bytes.buffer().array(), 0, bytes.size());
      out.flush();
    }
  }

  /**
   * Waits for the next message.
   *
   * @throws EOFException when the other side has gone
   */
  public Message receive() throws IOException {
    int version = in.readUnsignedByte();
    if (version != VERSION) {
      throw new IOException("the other side speaks format " + version + ", not " + VERSION);
    }
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return new Decoder(new ByteSource(bytes, 0)).read(Message.class);
  }
}
