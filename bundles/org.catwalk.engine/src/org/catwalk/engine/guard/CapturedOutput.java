package org.catwalk.engine.guard;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.catwalk.engine.channel.BlockOutput;
import org.catwalk.engine.hooks.ThreadHooks;
import org.catwalk.engine.hooks.World;
import org.eclipse.jdt.annotation.Nullable;

/** Stands in for standard output and error, and hands what is printed to the printer's world. */
final class CapturedOutput extends PrintStream {
  CapturedOutput() {
    super(
        new BlockOutput() {
          @Override
          protected void writeBlock(byte[] bytes, int offset, int length) {
            hand(new String(bytes, offset, length, StandardCharsets.UTF_8));
          }
        },
        false,
        StandardCharsets.UTF_8);
  }

  // The usual calls neither encode their text nor contend for the stream's lock.

  @Override
  public void print(@Nullable String text) {
    hand(text);
  }

  private static void hand(@Nullable String text) {
    World world = ThreadHooks.world();
    if (world != null) {
      world.printed(String.valueOf(text));
    }
  }

  @Override
  public void println(@Nullable String text) {
    print(text);
    print(System.lineSeparator());
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  /** Stays open, since later sequences print too. */
  @Override
  public void close() {}
}
