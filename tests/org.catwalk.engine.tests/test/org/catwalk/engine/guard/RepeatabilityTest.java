package org.catwalk.engine.guard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.catwalk.engine.results.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What differs from one JVM to the next is the same in every worker, and is noticed. */
class RepeatabilityTest {
  @TempDir Path classes;

  @Test
  void chanceIsRepeatableAndMarkedAsVarying() throws Exception {
    List<String> snippets =
        returning(
            "System.currentTimeMillis()",
            "((LongSupplier) System::nanoTime).getAsLong()",
            "Instant.now()",
            "LocalDateTime.now()",
            "Clock.systemUTC().millis()",
            "new Date().getTime()",
            "Calendar.getInstance().getTimeInMillis()",
            "new GregorianCalendar().getTimeInMillis()",
            "new Random().nextLong()",
            "Math.random()",
            "new SplittableRandom().nextLong()",
            "ThreadLocalRandom.current().nextLong()",
            "new java.security.SecureRandom().nextLong()",
            "UUID.randomUUID()",
            "shuffled()",
            "new Object().hashCode()",
            "System.identityHashCode(this)",
            "toString()",
            "new int[0]",
            "new Row(new int[0]).hashCode()",
            "Objects.hash(new int[0], 1)",
            "((IntSupplier) new int[0]::hashCode).getAsInt()",
            "Suit.CLUBS.hashCode()",
            "new HashSet<>(List.of(DayOfWeek.values()))",
            "Set.of(1, 2, 3, 4, 5, 6, 7)",
            "Map.of(1, 2, 3, 4, 5, 6).keySet()");
    String members =
        """
        private enum Suit { CLUBS }
        private record Row(int[] cells) {}
        private static List<Integer> shuffled() {
          List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
          Collections.shuffle(list);
          return list;
        }
        """;
    Map<String, Outcome> first = Probe.run(classes, members, snippets).outcomes();
    first.forEach(
        (snippet, outcome) -> assertTrue(outcome.returned() && outcome.varying(), snippet));
    assertEquals(first, Probe.run(classes, members, snippets).outcomes());
  }

  @Test
  void whatIsCertainIsLeftAlone() throws Exception {
    record Mixed(boolean z, char c, long j, float f, double d, String s) {}
    Map<String, Object> expected =
        Map.of(
            "new Mixed(true, 'c', -1, 2, 3, null).hashCode()",
            new Mixed(true, 'c', -1, 2, 3, null).hashCode(),
            "new Random(7).nextInt()",
            new Random(7).nextInt(),
            "Objects.hash(\"a\", 1, null)",
            Objects.hash("a", 1, null),
            "Set.of(1, 2, 3).contains(2)",
            true,
            "LocalDate.parse(\"2020-02-29\").getDayOfYear()",
            60,
            "String.format(\"%5d\", 3).length()",
            5,
            "new Throwable().getStackTrace()[0].getClassName()",
            "Probed");
    String members =
        "private record Mixed(boolean z, char c, long j, float f, double d, String s) {}";
    Probe probe = Probe.run(classes, members, returning(expected.keySet().toArray(String[]::new)));
    expected.forEach(
        (expression, value) ->
            assertEquals(
                '"' + value.toString() + '"',
                probe.outcomes().get(returning(expression).get(0)).display(),
                expression));
  }

  @Test
  void aSleepPassesOnTheWorldsClock() throws Exception {
    String snippet =
        "long before = System.nanoTime(); Thread.sleep(500); TimeUnit.MILLISECONDS.sleep(500);"
            + " return System.nanoTime() - before >= 1_000_000_000L;";
    assertEquals("true", Probe.run(classes, "", List.of(snippet)).outcomes().get(snippet).text());
  }

  @Test
  void theStandardStreamsDisturbNothing() throws Exception {
    List<String> snippets =
        List.of(
            "System.out.close(); System.setOut(null); return -1;",
            "for (int i = 0; i < 2_000; i++) System.out.println(\"flood \".repeat(20)); return -1;",
            "new FileOutputStream(FileDescriptor.out).write(new byte[1 << 20]); return -1;",
            "return System.in.read();",
            "return new FileInputStream(FileDescriptor.in).read();",
            "Thread.currentThread().interrupt(); return -1;");
    Probe probe = Probe.run(classes, "", snippets);
    probe.outcomes().forEach((snippet, outcome) -> assertEquals("-1", outcome.text(), snippet));
    assertTrue(probe.report().output().startsWith("flood flood"));
    assertEquals(64 * 1024, probe.report().output().length());
  }

  private static List<String> returning(String... expressions) {
    return Stream.of(expressions).map(value -> "return String.valueOf(" + value + ");").toList();
  }
}
