package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.kit.Subjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arguments of every ordinary type are built, and the Java that stands for them compiles. */
class ArgumentTest {
  private static final List<String> TYPES =
      List.of(
          ("boolean;byte;short;char;int;long;float;double;Integer;Character;String;Object;CharSequence;Number;"
                  + "StringBuilder;int[];byte[];char[];double[][];String[];String...;int...;DayOfWeek;Class<String>;"
                  + "List<Integer>;List<List<String>>;Collection<? extends Number>;Iterable<String>;Set<String>;"
                  + "SortedSet<Long>;Queue<String>;Deque<String>;LinkedList<String>;EnumSet<DayOfWeek>;Iterator<String>;"
                  + "Map<String, Integer>;TreeMap<Integer, List<String>>;Map.Entry<String, String>;Optional<String>;"
                  + "OptionalInt;java.util.stream.Stream<String>;java.util.stream.IntStream;Comparator<String>;"
                  + "BigInteger;BigDecimal;RoundingMode;LocalDate;LocalTime;LocalDateTime;ZonedDateTime;OffsetDateTime;"
                  + "Instant;Duration;Period;ZoneId;Year;YearMonth;MonthDay;Clock;Date;Calendar;TimeZone;Locale;UUID;"
                  + "Currency;Random;BitSet;AtomicInteger;Reader;BufferedReader;Writer;InputStream;OutputStream;"
                  + "Appendable;File;java.nio.file.Path;java.nio.ByteBuffer;java.nio.charset.Charset;Exception;"
                  + "Types.Line;Types.Shape;Types.Sink;Types.Made;Types.Node;Types.Box<Integer>;List<Types.Line>;Types")
              .split(";"));

  private static final String MEMBERS =
      """
      public record Line(String sku, int count) { public Line { if (count < 1) throw new IllegalArgumentException(); } }
      public sealed interface Shape { record Dot() implements Shape {} record Disc(double radius) implements Shape {} }
      public interface Sink { }
      public static class Drain implements Sink { }
      public static class Made { private Made() { } public static Made of(long id) { return new Made(); } }
      public static class Node { public Node(Node next) { } }
      public static class Box<T> { public Box(T content) { } }
      """;

  @TempDir Path folder;

  @Test
  void everyOrdinaryTypeIsBuiltAndWrittenAsJava() throws Exception {
    String methods =
        IntStream.range(0, TYPES.size())
            .mapToObj(
                i ->
                    "public void m%d(%s value) { Objects.requireNonNull(value); }\n"
                        .formatted(i, TYPES.get(i)))
            .collect(Collectors.joining());
    Explored explored =
        Explored.of(folder, "public class Types {" + MEMBERS + methods + "}", "depth=1");
    for (int i = 0; i < TYPES.size(); i++) {
      assertTrue(
          explored.rows(1, "new Types().m" + i + "(").stream()
              .anyMatch(row -> row.endsWith("-> void")),
          TYPES.get(i));
    }
    String blocks =
        explored.cycles().get(1).stream()
            .map(row -> "{" + String.join(" ", row.sequence().statements()) + "}\n")
            // Only a generated test spells a stub out.
            .filter(block -> !block.contains("stub("))
            .collect(Collectors.joining());
    String imports =
        Stream.of("io", "math", "time", "util", "util.concurrent.atomic", "nio", "nio.charset")
            .map(name -> "import java." + name + ".*;")
            .collect(Collectors.joining());
    Subjects.compile(
        folder,
        Files.readString(folder.resolve("Types.java")),
        imports + "public class Replay { void run() {" + blocks + "} }");
  }

  @Test
  void whatAnEarlierCallGaveIsAnInput() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Pool {
          public static final class Lease { private boolean live = true; private Lease() { } }
          private int out;
          private String key;
          public Lease acquire() { out++; return new Lease(); }
          public boolean release(Lease lease, int delay) { if (!lease.live) return false; lease.live = false; out--; return true; }
          public String issue() { return key = "k" + (out + 77); }
          public boolean knows(String other) { return Objects.hashCode(other) == Objects.hashCode(key) && key != null; }
        }
        """,
            "strategy=exhaustive");
    assertTrue(
        explored.cycles().get(3).stream()
            .anyMatch(
                row ->
                    row.outcome().text().equals("false")
                        && row.sequence()
                            .statements()
                            .equals(
                                List.of(
                                    "Pool pool = new Pool();",
                                    "Pool.Lease leaseFrom1 = pool.acquire();",
                                    "pool.release(leaseFrom1, 1);",
                                    "pool.release(leaseFrom1, 0);"))));
    assertTrue(explored.rows(2, "new Pool().issue().knows").contains("(\"k77\") -> true"));
    assertNull(explored.operation("release(Lease, int)").problem());
  }

  @Test
  void anOperationThatCannotBeCalledSaysWhy() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Clerk {
          public abstract static class Ledger { }
          public static class Sulky { public Sulky() { throw new IllegalStateException(); } }
          public void post(Ledger ledger) { }
          public void ask(Sulky sulky) { }
        }
        """,
            "trivial-testing=false");
    assertEquals(
        "no way to build a Clerk.Ledger: add a value provider, or put a public class that extends it on the class path",
        explored.operation("post(Ledger)").problem());
    assertEquals(
        "every way of building its arguments threw: give their types a simpler constructor or factory",
        explored.operation("ask(Sulky)").problem());
  }
}
