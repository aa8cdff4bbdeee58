package org.catwalk.engine.wire;

/** Reads what a {@link ByteSink} wrote. */
public final class ByteSource {
  private final byte[] bytes;
  private int position;

  public ByteSource(byte[] bytes, int position) {
    this.bytes = bytes;
    this.position = position;
  }

  public int position() {
    return position;
  }

  public int remaining() {
    return bytes.length - position;
  }

  public int get() {
    return bytes[position++] & 0xFF;
  }

  public long getUnsigned() {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      int next = get();
      number |= (next & 0x7FL) << shift;
      if (next < 0x80) {
        return number;
      }
    }
  }

  public int getIndex() {
    return (int) getUnsigned();
  }

  public long getSigned() {
    long number = getUnsigned();
    return number >>> 1 ^ -(number & 1);
  }

  public String getString() {
    char[] text = new char[getIndex()];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) getUnsigned();
    }
    return new String(text);
  }
}
