package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How arguments are sampled and grouped, and what each setting does to that. */
class PartitionTest {
  private static final String ACCOUNT =
      """
      public class Account {
        private int balance = 5;
        public boolean withdraw(int amount) {
          if (amount < 1) throw new IllegalArgumentException();
          if (amount > balance) return false;
          balance -= amount;
          return true;
        }
      }
      """;

  private static final String RESULTS =
      """
      public class Results {
        public enum Colour { RED, GREEN }
        public int third(int n) { return Math.floorMod(n, 3); }
        public int fifth(int n) { return Math.floorMod(n, 5); }
        public boolean echo(boolean flag) { return flag; }
        public Colour same(Colour colour) { return colour; }
        public int next(int n) { return n + 1; }
        public void fail(int n) {
          if (n == 0) throw new IllegalStateException();
          if (n == 1) throw new IllegalStateException();
          if (n == 2) throw new UnsupportedOperationException();
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void eachResponseIsOnePartitionWithItsSimplestMember() throws Exception {
    Explored explored = Explored.of(folder, ACCOUNT);
    assertEquals(
        List.of("(0) -> throws IllegalArgumentException", "(1) -> true", "(6) -> false"),
        explored.rows(1, "new Account().withdraw"));
    assertEquals(
        List.of("(0) -> throws IllegalArgumentException", "(1) -> true", "(5) -> false"),
        explored.rows(2, "new Account().withdraw(1).withdraw"));
    assertEquals(3, explored.operation("withdraw(int)").partitions());
    assertEquals(
        List.of("0 | 1", "5 | 6", "4 | 5"), explored.operation("withdraw(int)").boundaries());
  }

  @Test
  void anExceptionsOwnCodeIsNoPartOfAResponse() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
    public class Wordy {
      static class Refusal extends RuntimeException { public String getMessage() { return "no"; } }
      public void ask(int n) { throw new Refusal(); }
    }
    """);
    assertEquals(List.of("(0) -> throws Refusal: no"), explored.rows(1, "new Wordy().ask"));
  }

  @Test
  void anEdgeThatNoComparisonShowsIsBisected() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Edges {
          public void square(int n) { if (n > 0) Math.multiplyExact(n, 30_000_000); }
          public int warm(double degrees) { if (degrees > 36.6) return 1; return 0; }
        }
        """);
    assertEquals(List.of("0 | 1", "71 | 72"), explored.operation("square(int)").boundaries());
    assertEquals(
        List.of("36.6 | " + Math.nextUp(36.6)), explored.operation("warm(double)").boundaries());
    assertEquals(List.of("(0.0) -> 0", "(37.0) -> 1"), explored.rows(1, "new Edges().warm"));
  }

  @Test
  void argumentsWithNoEffectOnBranchesStillVary() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Pile<T> {
          private final List<Object> items = new ArrayList<>();
          public void push(T item) { items.add(item); }
          public void weigh(int grams) { items.add(grams); }
          public Object top() { return items.get(items.size() - 1); }
        }
        """);
    assertEquals(
        List.of(".push(\"c\") -> void", ".top() -> \"b\"", ".weigh(1) -> void"),
        explored.rows(3, "new Pile<>().push(\"a\").push(\"b\")"));
    assertEquals(List.of("(3) -> void"), explored.rows(3, "new Pile<>().weigh(1).weigh(2).weigh"));
  }

  @Test
  void aFewResultsSplitAndManyOrPredictableOnesDoNot() throws Exception {
    assertEquals(List.of(3, 1, 1, 1, 1, 4), partitions(Explored.of(folder, RESULTS)));
    assertEquals(
        List.of(3, 5, 1, 1, 1, 4), partitions(Explored.of(folder, RESULTS, "max-results=5")));
    assertEquals(
        List.of(3, 1, 2, 2, 1, 4), partitions(Explored.of(folder, RESULTS, "min-regularity=3")));
    assertEquals(
        List.of(3, 1, 1, 1, 1, 3), partitions(Explored.of(folder, RESULTS, "max-failures=2")));
  }

  @Test
  void theSeriesAndItsLengthAreSettings() throws Exception {
    String source =
        "public class Echo { public String text(int n) { return Integer.toString(n); } }";
    Map<String, List<Integer>> series =
        Map.of(
            "linear",
            List.of(0, 1, 2, 3, 4, 5),
            "fibonacci",
            List.of(0, 1, 2, 3, 5, 8),
            "geometric",
            List.of(0, 1, 2, 4, 8, 16));
    for (Map.Entry<String, List<Integer>> expected : series.entrySet()) {
      Explored explored =
          Explored.of(
              folder, source, "sampling=" + expected.getKey(), "max-inputs=11", "max-results=99");
      assertEquals(
          expected.getValue().stream()
              .flatMap(n -> Stream.of(n, -n).distinct())
              .map(n -> "(" + n + ") -> \"" + n + "\"")
              .toList(),
          explored.rows(1, "new Echo().text"));
    }
  }

  @Test
  void nullIsAnInputUnderTrivialTesting() throws Exception {
    String source =
        "public class Name { public boolean has(String name) { return name != null; } }";
    assertEquals(
        List.of("(\"a\") -> true", "(null) -> false"),
        Explored.of(folder, source).rows(1, "new Name().has"));
    assertEquals(
        List.of("(\"a\") -> true"),
        Explored.of(folder, source, "trivial-testing=false").rows(1, "new Name().has"));
  }

  @Test
  void aLargeClassSaysWhatWasCut() throws Exception {
    String methods =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    "public void m%d(int a, int b) { if (a > b) total = 31 * total + %1$d + 1; }"
                        .formatted(i))
            .collect(Collectors.joining());
    Explored explored =
        Explored.of(folder, "public class Large { private long total; " + methods + " }");
    assertTrue(
        explored
            .report()
            .notes()
            .get(0)
            .startsWith("Cycle 2 extends 40 sequences, so 40 of 40 operations"),
        explored.report().notes().toString());
    assertEquals(
        40,
        explored.cycles().get(3).stream()
            .map(row -> row.sequence().last().member())
            .distinct()
            .count());
    assertTrue(explored.report().summary().samples() < 1_000_000);
  }

  private static List<Integer> partitions(Explored explored) {
    return Stream.of(
            "third(int)", "fifth(int)", "echo(boolean)", "same(Colour)", "next(int)", "fail(int)")
        .map(signature -> explored.operation(signature).partitions())
        .toList();
  }
}
