package org.catwalk.engine.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing array of bytes, written in the forms that {@link ByteSource} reads. */
public final class ByteSink {
  private byte[] bytes = new byte[256];
  private int size;

  public int size() {
    return size;
  }

  public void put(int oneByte) {
    if (size == bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * size);
    }
    bytes[size++] = (byte) oneByte;
  }

  /** Seven bits to a byte, so that small numbers stay small. */
  public void putUnsigned(long number) {
    long rest = number;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      put((int) rest | 0x80);
    }
    put((int) rest);
  }

  public void putSigned(long number) {
    putUnsigned(number << 1 ^ number >> 63);
  }

  /** Char by char, because the user's strings may hold lone surrogates. */
  public void putString(String text) {
    putUnsigned(text.length());
    for (int i = 0; i < text.length(); i++) {
      putUnsigned(text.charAt(i));
    }
  }

  public void clearBits(int position, int mask) {
    bytes[position] &= (byte) ~mask;
  }

  /** A view of what has been written. */
  public ByteBuffer buffer() {
    return ByteBuffer.wrap(bytes, 0, size);
  }
}
