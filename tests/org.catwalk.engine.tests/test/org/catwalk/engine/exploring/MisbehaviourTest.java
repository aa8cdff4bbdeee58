package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.results.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code that loops, waits, recurses, exits or fills the heap costs only its own sequences. */
class MisbehaviourTest {
  @TempDir Path folder;

  @Test
  void aMethodThatSaysItMayBlockDoesNotHang() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Letterbox {
          private int letters;
          public synchronized void put() { letters++; notifyAll(); }
          public synchronized int take() throws InterruptedException { while (letters == 0) wait(); return letters--; }
        }
        """,
            "depth=2");
    explored.assertFindingsAsMarked();
    assertEquals(
        List.of("() -> waits for another thread"), explored.rows(1, "new Letterbox().take"));
    assertEquals(List.of("() -> 1"), explored.rows(2, "new Letterbox().put().take"));
  }

  @Test
  void arithmeticOnHugeNumbersIsCutOffWithoutTheClock() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Powers {
          public int digits(int exponent) { return exponent > 900_000_000 ? BigInteger.TEN.pow(exponent).signum() : 0; }
          public int factorial(int n) { BigInteger f = BigInteger.ONE; for (int i = 2; i <= n && n < 9_000; i++) f = f.multiply(BigInteger.valueOf(i)); return f.signum(); }
        }
        """,
            "call-timeout=unlimited");
    explored.assertFindingsAsMarked();
    assertTrue(
        explored
            .rows(1, "new Powers()")
            .contains(".digits(900000001) -> needs too much for this input"));
  }

  @Test
  void eachIsAFindingAndTheRunGoesOn() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Wild {
          private final List<long[]> hoard = new ArrayList<>();
          private int count;
          public void count() { count++; }
          public void spin() {
            while (count == 1) { //! hang
              for (int i = 0; i < 3; i++) helper();
            }
          }
          private int helper() { return count; }
          public void stubborn() { while (count == 2) { try { helper(); } catch (Throwable t) { } } } //! hang
          public void take() throws Exception { if (count == 0) new LinkedBlockingQueue<String>().take(); } //! hang
          public void nap() throws Exception { Thread.sleep(60_000); } //! hang
          public int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } //! stack-overflow
          public void quit() { if (count == 2) System.exit(3); } //! exit
          public void hoard() { while (count == 1) hoard.add(new long[1000]); } //! out-of-memory
          public int months(int pay) { if (pay < 21) return -1; int n = 0; for (int debt = 90; debt > 0; debt += 21 - pay) n++; return n; } //! hang
          public int hidden(int x) { while (x == 48_611) { } return x; } //! hang
        }
        """,
                "heap=64m",
                "call-timeout=1")
            .assertFindingsAsMarked();
    assertEquals(List.of("() -> void"), explored.rows(3, "new Wild().count().count().count"));
    assertEquals(3, explored.finding("spin()").statements().size());
  }

  @Test
  void whatOnlyAHugeArgumentNeedsIsAnOutcome() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Greedy {
          private byte[] bytes = {};
          private final List<Object> parts = new ArrayList<>(List.of(1));
          public void reserve(int size) { if (size < 0 || size > 1_500_000_000) throw new IllegalArgumentException(); bytes = new byte[size]; }
          public String pad(int width) { return width > 2_000_000_000 ? "" : String.format("%" + Math.max(1, width) + "s", "").substring(0, 1); }
          public long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
          public long sum(long n) { if (n > 5_000_000_000L) return -1; long s = 0; for (long i = 0; i < n; i++) s += i; return s; }
          public int nested(int n) { return n > 900_000 || n <= 0 ? 0 : 1 + nested(n - 1); }
          public void pause(int seconds) throws Exception { Thread.sleep(1000L * Math.abs(seconds)); }
          public long busy() { long s = 0; for (int i = 0; i < 3_000_000; i++) s += i; return s; }
          public void absorb(Greedy other) { for (int i = 0; i < other.parts.size(); i++) parts.add(other.parts.get(i)); }
        }
        """,
                "depth=2",
                "heap=128m")
            .assertFindingsAsMarked();
    assertNull(explored.operation("pad(int)").problem());
    assertEquals(List.of("() -> 4499998500000L"), explored.rows(1, "new Greedy().busy"));
  }

  @Test
  void aCallThatCannotBeStoppedCostsOneWorker() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Stuck {
          private int count;
          public int count() { return ++count; }
          public void lock() { if (count == 1) new Semaphore(0).acquireUninterruptibly(); } //! hang
        }
        """,
                "call-timeout=0.5")
            .assertFindingsAsMarked();
    assertEquals(List.of(".count() -> 3"), explored.rows(3, "new Stuck().count().count()"));
    assertNotNull(explored.operation("lock()").problem());
  }

  @Test
  void aCallThatKillsTheJvmIsFoundAndBlamed() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Fatal {
          private int count;
          public int count() { return ++count; }
          public void poke() throws Exception { var f = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe"); f.setAccessible(true); if (count == 1) f.getType().getMethod("putAddress", long.class, long.class).invoke(f.get(null), 8L, 0L); } //! exit
        }
        """)
            .assertFindingsAsMarked();
    assertEquals(
        List.of("Fatal fatal = new Fatal();", "fatal.count();", "fatal.poke();"),
        explored.finding("poke()").statements());
    assertEquals(List.of(".count() -> 3"), explored.rows(3, "new Fatal().count().count()"));
  }

  @Test
  void anOperationThatHangsIsNotTriedAgainAndAgain() throws Exception {
    Explored explored =
        Explored.of(
                folder,
                """
        public class Loop {
          private int count;
          public void up() { count++; }
          public void down() { count -= 7; }
          public void spin() { while (true) { } } //! hang
        }
        """,
                "depth=8")
            .assertFindingsAsMarked();
    assertEquals(6, explored.report().summary().failed());
    assertEquals(1L << 8, explored.cycles().get(8).size(), 2);
  }

  @Test
  void lowMemoryEndsTheRunWithTheResultsSoFar() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Wide {
          private long path = 1;
          public void a() { path = 4 * path; }
          public void b() { path = 4 * path + 1; }
          public void c() { path = 4 * path + 2; }
          public void d() { path = 4 * path + 3; }
        }
        """,
            "strategy=metamorphic",
            "depth=30",
            "heap=32m");
    assertEquals(Status.MEMORY, explored.report().status());
    assertEquals(
        List.of(1L, 4L, 16L, 64L, 256L, 1024L, 4096L), explored.report().cycles().subList(0, 7));
    assertEquals(4096, explored.cycles().get(6).size());
    assertEquals(List.of(), explored.report().findings());
  }
}
