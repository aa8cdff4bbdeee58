package org.catwalk.engine.guard;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** Stands in for standard output and error, and keeps the start of what is printed. */
final class CapturedOutput extends PrintStream {
  private static final int LIMIT = 64 * 1024;

  private final ByteArrayOutputStream kept;
  private volatile boolean full;

  CapturedOutput() {
    this(new ByteArrayOutputStream());
  }

  private CapturedOutput(ByteArrayOutputStream kept) {
    super(kept, false, StandardCharsets.UTF_8);
    this.kept = kept;
  }

  String text() {
    return kept.toString(StandardCharsets.UTF_8);
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** Every other way to print ends here. */
  @Override
  @NonNullByDefault({})
  public void write(byte[] bytes, int offset, int length) {
    if (!full) {
      synchronized (kept) {
        kept.write(bytes, offset, Math.min(length, LIMIT - kept.size()));
        full = kept.size() == LIMIT;
      }
    }
  }

  // Once full, the usual calls neither encode their text nor contend for the stream's lock.

  @Override
  public void print(@Nullable String text) {
    if (!full) {
      super.print(text);
    }
  }

  @Override
  public void println(@Nullable String text) {
    if (!full) {
      super.println(text);
    }
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  /** Stays open, since later sequences print too. */
  @Override
  public void close() {}
}
