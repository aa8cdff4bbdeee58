package org.catwalk.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.catwalk.kit.Subjects;

/** The classes that the command-line tests explore. */
final class Examples {
  private static final String GATE =
      """
      package shop;
      public class Gate {
        private int inside;
        public void enter() { inside++; }
        public void leave() {
          if (inside == 0) throw new IllegalStateException("nobody \\"inside\\" \\u00e9\\u001b");
          inside--;
        }
        public int inside() { return inside; }
      }
      """;

  private static final String TILL =
      """
      package shop;
      public class Till {
        private int sales;
        public int ring(int amount) {
          if (amount == 48_611) {
            return amount / sales;
          }
          return 0;
        }
        public static class Drawer {
          public boolean isOpen() { return false; }
        }
      }
      """;

  /** Its sequences never repeat a state, so a deep run goes on until it is stopped. */
  private static final String ENDLESS =
      """
      package shop;
      public class Endless {
        private long trail = 1;
        public void a() { step(1); }
        public void b() { step(2); }
        public void c() { step(3); }
        private void step(int by) {
          trail = trail * 4 + by;
          java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
        }
      }
      """;

  private Examples() {}

  /** Into {@code bin} in the folder. */
  static void compile(Path folder) throws IOException {
    Subjects.compile(folder.resolve("bin"), GATE, TILL, ENDLESS);
  }
}
