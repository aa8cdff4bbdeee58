package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Row;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Any row of a large run can be read back, and shows what that run saw. */
class BrowsingTest {
  @TempDir Path folder;

  @Test
  void everyRowHasItsOwnSequenceAndOutcomeEvenAfterARebuild() throws Exception {
    String digits =
        IntStream.range(0, 10)
            .mapToObj(i -> "public int d%d() { return number = 10 * number + %1$d; }".formatted(i))
            .collect(Collectors.joining());
    Subjects.compile(folder, "public class Keys { private int number; " + digits + " }");
    try (Runner runner = new Runner();
        Result result =
            runner.run(
                Explored.request(folder, "Keys", "strategy=exhaustive", "depth=7"), Monitor.NONE)) {
      Subjects.compile(folder, "public class Keys { }");
      assertEquals(10_000_000L, result.report().cycles().get(7));
      for (long first : new Random(7).longs(60, 0, 9_999_000).toArray()) {
        long number = first;
        for (Row row : result.sequences().rows(7, first, 1000)) {
          String typed =
              row.sequence().calls().stream()
                  .skip(1)
                  .map(call -> call.member().name().substring(1))
                  .collect(Collectors.joining());
          assertEquals(number, Long.parseLong(typed));
          assertEquals(Long.toString(number++), row.outcome().text());
        }
        assertEquals(first + 1000, number);
      }
      assertEquals(1, result.sequences().rows(7, 9_999_999, 5).size());
    }
  }

  @Test
  void resultsOfEveryKindAreShownAsText() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
        public class Shown {
          record Pair(int left, String right) { public String toString() { throw new Error(); } }
          public int a() { return -70_000; }
          public long b() { return Long.MIN_VALUE; }
          public double c() { return -0.0; }
          public float d() { return Float.NaN; }
          public char e() { return '\\''; }
          public String f() { return "a\\n\\"\\ud800"; }
          public Object g() { return null; }
          public Shown h() { return this; }
          public Object i() { return List.of(new Pair(1, "x"), DayOfWeek.MONDAY); }
          public Object j() { return Collections.unmodifiableMap(new TreeMap<>(Map.of("k", new int[] {1, 2}))); }
          public Object k() { return Optional.of(new BigDecimal("1.50")); }
          public String m() { return (String) (Object) this; }
          public void l() { throw new IllegalStateException("two\\nlines"); }
        }
        """);
    assertEquals(
        List.of(
            "-70000",
            "-9223372036854775808L",
            "-0.0",
            "Float.NaN",
            "'\\''",
            "\"a\\n\\\"\\ud800\"",
            "null",
            "this",
            "[Pair{left=1, right=\"x\"}, DayOfWeek.MONDAY]",
            "[\"k\"=[1, 2]]",
            "Optional[1.50]",
            "throws IllegalStateException: two\\nlines",
            "throws ClassCastException: class Shown cannot be cast to class java.lang.String"),
        explored.cycles().get(1).stream().map(row -> row.outcome().text()).toList());
  }
}
