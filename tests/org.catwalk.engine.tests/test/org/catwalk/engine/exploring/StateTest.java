package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.results.Operation;
import org.catwalk.engine.results.Row;
import org.catwalk.engine.settings.Convention;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every sequence starts afresh, and states are compared by content. */
class StateTest {
  @TempDir Path folder;

  @Test
  void staticsAreFreshForEverySequence() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Tickets {
          enum Gate { EAST; int passed; }
          static class Late { static final List<Integer> LOG = new ArrayList<>(List.of(0)); }
          private static int issued;
          private static boolean flag;
          private static final Map<Integer, String> HOLDERS = new HashMap<>();
          private static final ThreadLocal<int[]> LOCAL = ThreadLocal.withInitial(() -> new int[1]);
          private static final AtomicLong SERIAL = new AtomicLong();
          private final int id = ++issued;
          public int id() { return id; }
          public boolean flip() { return flag = !flag; }
          public int hold() { HOLDERS.put(HOLDERS.size(), "x"); return HOLDERS.size(); }
          public int late() { Late.LOG.add(1); return Late.LOG.size() - 1; }
          public int local() { return ++LOCAL.get()[0]; }
          public long serial() { return SERIAL.incrementAndGet(); }
          public int gate() { return ++Gate.EAST.passed; }
          public int gates() { return ++Gate.values()[0].passed; }
        }
        """,
            "strategy=exhaustive");
    for (List<Row> cycle : explored.cycles().subList(1, 4)) {
      for (Row row : cycle) {
        String name = row.sequence().last().member().name();
        long calls =
            row.sequence().calls().stream()
                .filter(
                    call ->
                        call.member()
                            .name()
                            .replace("gates", "gate")
                            .equals(name.replace("gates", "gate")))
                .count();
        String expected =
            switch (name) {
              case "id" -> "1";
              case "flip" -> "" + (calls % 2 == 1);
              case "serial" -> calls + "L";
              default -> "" + calls;
            };
        assertEquals(expected, row.outcome().text(), Explored.brief(row));
      }
    }
    assertEquals(Operation.Kind.PRIMITIVE, explored.operation("late()").kind());
    assertEquals(Operation.Kind.PRIMITIVE, explored.operation("local()").kind());
    assertEquals(Operation.Kind.OBSERVER, explored.operation("id()").kind());
  }

  @Test
  void staticMethodsShareTheStaticFields() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Switchboard {
          private static boolean on;
          public static void toggle() { on = !on; }
          public static boolean isOn() { return on; }
        }
        """);
    assertEquals(Convention.STATIC, explored.report().convention());
    assertEquals(List.of(1L, 2L, 2L, 0L), explored.report().cycles());
    assertEquals(
        List.of("Switchboard.isOn() -> true", "Switchboard.toggle() -> void"),
        explored.rows(2, "Switchboard.toggle()"));
    assertEquals(
        List.of(
            "The class offers only static methods, so it was run under the STATIC convention.",
            "Cycle 3 is empty, so the class is explored completely."),
        explored.report().notes());
  }

  @Test
  void theJdksCollectionsCompareByContent() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Churn {
          private final ArrayList<Integer> list = new ArrayList<>();
          private final Map<String, Integer> map = new TreeMap<>();
          private final Deque<Integer> deque = new ArrayDeque<>();
          private final StringBuilder text = new StringBuilder();
          private final AtomicInteger atomic = new AtomicInteger();
          private final java.util.logging.Logger log = java.util.logging.Logger.getLogger("churn");
          private BigDecimal amount = new BigDecimal("1.5");
          private LocalDate day = LocalDate.of(2000, 1, 1);
          private double unknown = Double.NaN;
          private List<Integer> view = Collections.unmodifiableList(new ArrayList<>());
          private final java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantReadWriteLock().readLock();
          private float missing = Float.NaN;
          public void churn() {
            view = Collections.unmodifiableList(List.copyOf(list)); unknown = -unknown; missing = -missing;
            list.ensureCapacity(500); list.add(1); list.clear();
            map.put("a", 1); map.remove("a"); map.keySet();
            deque.add(1); deque.poll();
            text.append("x".repeat(99)).setLength(0);
            atomic.incrementAndGet(); atomic.decrementAndGet();
            amount = amount.negate().negate(); day = day.plusDays(1).minusDays(1);
            log.fine("churned"); lock.lock(); lock.unlock();
          }
        }
        """);
    assertEquals(Operation.Kind.OBSERVER, explored.operation("churn()").kind());
  }

  @Test
  void soDoTheirSubclassesWithTheirOwnFields() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
    public class Roster extends ArrayList<String> {
      private int marks;
      public void mark() { marks++; }
    }
    """,
            "include=mark,add(Object),clear,ensureCapacity,trimToSize");
    assertEquals(
        List.of("START", "PRIMITIVE", "TRANSFORMER", "OBSERVER", "PRIMITIVE", "OBSERVER"),
        explored.report().operations().stream().map(operation -> operation.kind().name()).toList());
  }

  @Test
  void whatBuildingAnArgumentDoesIsNotChargedToTheCall() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
    public class Stub {
      private static int issued;
      private final int id = ++issued;
      public boolean before(Stub other) { return id < other.id; }
      public void cancel(Stub other) { issued += other.id; }
    }
    """);
    assertEquals(Operation.Kind.OBSERVER, explored.operation("before(Stub)").kind());
    assertEquals(Operation.Kind.PRIMITIVE, explored.operation("cancel(Stub)").kind());
  }

  @Test
  void statesThatDifferSubtlyAreNotMerged() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Subtle {
          private int[] left = {0}, right = {0};
          private String text = "Aa";
          private double zero = 0.0;
          private Runnable next = this::share;
          private Object boxed = 1;
          public void share() { right = left; }
          public void collide() { text = "BB"; }
          public void negate() { zero = -0.0; }
          public void swap() { next = this::collide; }
          public void widen() { boxed = 1L; }
        }
        """,
            "strategy=metamorphic",
            "depth=6");
    assertEquals(List.of(1L, 5L, 25L, 50L, 50L, 25L, 5L), explored.report().cycles());
  }

  @Test
  void treeDepthBoundsTheComparison() throws Exception {
    String source =
        """
        public class Deep {
          static class Cell { int value; Cell inner; }
          private final Cell outer = new Cell();
          private int own;
          public Deep() { outer.inner = new Cell(); }
          public void zero() { own++; }
          public void one() { outer.value++; }
          public void two() { outer.inner.value++; }
        }
        """;
    for (int depth = 0; depth <= 2; depth++) {
      assertEquals(
          3L * (depth + 1),
          Explored.of(folder, source, "tree-depth=" + depth).report().cycles().get(2));
    }
  }

  @Test
  void stateOutsideTheHeapIsRebuiltByReplay() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Journal {
          private final java.util.zip.CRC32 sum = new java.util.zip.CRC32();
          private final ExecutorService pool = Executors.newSingleThreadExecutor(r -> { Thread t = new Thread(r); t.setDaemon(true); return t; });
          public long write() throws IOException { try (Writer w = new FileWriter("log", true)) { w.write("x"); } return new File("log").length(); }
          public long digest() { sum.update(0); return sum.getValue(); }
          public boolean stop() { boolean was = pool.isShutdown(); pool.shutdown(); return was; }
        }
        """,
            "strategy=exhaustive");
    assertEquals(
        List.of(".digest() -> 3523407757L", ".stop() -> false", ".write() -> 1L"),
        explored.rows(1, "new Journal()"));
    assertEquals(
        List.of(".digest() -> 3523407757L", ".stop() -> true", ".write() -> 2L"),
        explored.rows(3, "new Journal().write().stop()"));
    assertEquals(
        List.of(".digest() -> 1104745215L", ".stop() -> false", ".write() -> 2L"),
        explored.rows(3, "new Journal().write().digest()"));
  }

  /**
   * Each lane reruns the first call that fails in some way, and lanes meet it at different points.
   */
  @Test
  void aCallThatIsRunAgainIsSampledAsIfItWereNot() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
    public class Twice {
      private final int[] slots = new int[2];
      private int turn;
      public void turn() { turn++; }
      public int at(int index, int other) { return index * index > 7 * other ? slots[index] : slots[other]; }
    }
    """,
            "depth=1");
    Explored deeper = Explored.compiled(folder, "Twice", "", "depth=2");
    long first = explored.report().summary().samples() - 1;
    assertEquals(first, deeper.report().summary().samples() - 1 - first);
  }

  @Test
  void anyNumberOfThreadsGivesTheSameResults() throws Exception {
    String source =
        """
        public class Busy {
          private static int calls;
          private final Set<Object> tokens = new HashSet<>();
          private final List<Integer> items = new ArrayList<>();
          private Comparator<Integer> order = (a, b) -> a - b;
          public void add(int item) { if (item < 0) throw new IllegalArgumentException("item " + item); items.add(item); }
          public int drop() { return items.remove(items.size() - 1); }
          public void reverse() { order = (a, b) -> b - a; }
          public List<Integer> sort() { items.sort(order); return items; }
          public int count() { System.out.print(calls); return calls++ % 3; }
          public int token() { tokens.add(new Busy()); return tokens.size(); }
          public void spin() { while (items.size() == 4) { } }
        }
        """;
    Explored one = Explored.of(folder, source, "strategy=metamorphic", "depth=13", "threads=1");
    Explored all = Explored.of(folder, source, "strategy=metamorphic", "depth=13");
    assertTrue(one.report().summary().executed() > 10_000, one.report().cycles().toString());
    assertEquals(one.report(), all.report());
    assertEquals(one.cycles(), all.cycles());
  }
}
