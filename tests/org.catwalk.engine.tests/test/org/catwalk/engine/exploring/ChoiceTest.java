package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Suite;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.Step;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which tests a suite holds, and what they assert. */
class ChoiceTest {
  @TempDir Path folder;

  private Suite suite(String source) throws Exception {
    return Objects.requireNonNull(
        Explored.of(folder, source, "modality=generation").report().suite());
  }

  /** Each test as its calls, with what is expected of them. */
  private static List<String> texts(Suite suite) {
    return suite.tests().stream()
        .map(test -> test.steps().stream().map(ChoiceTest::text).collect(Collectors.joining(" ")))
        .toList();
  }

  private static String text(Step step) {
    String call =
        step.call().member().name()
            + step.call().arguments().stream()
                .map(JavaText::of)
                .collect(Collectors.joining(",", "(", ")"));
    return step.expectation() instanceof Expectation.Returns returns
        ? call + "=" + JavaText.of(returns.value())
        : step.expectation() instanceof Expectation.Throws ? call + "!" : call;
  }

  @Test
  void keepsBothSidesOfEachBoundaryAndKillsEveryMutant() throws Exception {
    Suite suite =
        suite(
            """
            public class Purse {
              private int coins;
              public void add(int more) { if (more < 1) throw new IllegalArgumentException(); coins += more; }
              public boolean isRich() { return coins > 500; }
              public int coins() { return coins; }
            }
            """);
    List<String> tests = texts(suite);
    assertEquals(
        new Suite.Strength(4, 4, suite.strength().mutants(), suite.strength().mutants()),
        suite.strength());
    assertTrue(suite.strength().mutants() >= 8);
    assertTrue(tests.size() <= 6, tests::toString);
    for (String wanted :
        List.of(
            "add\\(0\\)!",
            "add\\(1\\).* coins\\(\\)=1",
            "add\\(500\\).* isRich\\(\\)=false",
            "add\\(501\\).* isRich\\(\\)=true")) {
      assertTrue(
          tests.stream().anyMatch(test -> test.matches("Purse\\(\\) " + wanted + ".*")),
          () -> wanted + " in " + tests);
    }
  }

  @Test
  void assertsNothingThatDependsOnChanceTimePlaceOrOtherTests() throws Exception {
    List<String> tests =
        texts(
            suite(
                """
            public class Ticket {
              private static int issued;
              private final int serial = ++issued;
              private final long born = System.currentTimeMillis();
              private int uses;
              public int serial() { return serial; }
              public boolean isLucky() { return Math.random() < 0.98; }
              public boolean isJackpot() { return new Random().nextInt(100_000) == 4_242; }
              public boolean isFresh() { return System.currentTimeMillis() - born < 60_000; }
              public String price() { return String.format("%.2f", 1.5); }
              public String colours() { return Set.of("red", "green", "blue").toString(); }
              public String tag() { return new Object().toString(); }
              public String home() { return System.getProperty("user.home") + System.getenv("PATH"); }
              public int cores() { return Runtime.getRuntime().availableProcessors(); }
              public int use() { return ++uses; }
            }
            """));
    assertEquals(
        List.of("use()=1"),
        Pattern.compile("\\w+\\(\\)=\\S+")
            .matcher(String.join(" ", tests))
            .results()
            .map(MatchResult::group)
            .distinct()
            .toList(),
        tests::toString);
  }

  @Test
  void resetsStaticStateWhereTheClassCan() throws Exception {
    Suite suite =
        suite(
            """
            public class Registry {
              private static final List<String> NAMES = new ArrayList<>();
              public static int add(String name) { NAMES.add(name); return NAMES.size(); }
              public static void clear() { NAMES.clear(); }
            }
            """);
    assertEquals(
        List.of("clear"), suite.setUp().stream().map(call -> call.member().name()).toList());
    assertTrue(
        texts(suite).stream().anyMatch(test -> test.endsWith(")=1")), texts(suite)::toString);
  }

  @Test
  void assertsChangedArgumentsReturnedObjectsAndCallsOnStubs() throws Exception {
    Suite suite =
        suite(
            """
            interface Bell { void ring(int times); }
            public class Tower {
              public static class Hour { private final int value; Hour(int value) { this.value = value; } public int value() { return value; } }
              public void fill(int[] hours) { Arrays.fill(hours, 12); }
              public Hour next(int hour) { return new Hour(hour + 1); }
              public void strike(Bell bell, int hour) { bell.ring(hour * 3); }
            }
            """);
    String all = String.join("\n", texts(suite));
    assertTrue(all.contains("=new int[] {12}"), all);
    assertTrue(all.contains("next(1) value()=2"), all);
    assertEquals(
        List.of("ring[6]"),
        suite.tests().stream()
            .flatMap(test -> test.interactions().stream())
            .flatMap(stub -> stub.calls().stream())
            .map(
                call -> call.method().name() + call.arguments().stream().map(JavaText::of).toList())
            .toList());
    assertEquals(suite.strength().mutants(), suite.strength().killedMutants());
  }

  @Test
  void exportsEverySequenceOnRequest() throws Exception {
    String lamp =
        "public class Lamp { private boolean on; public void flip() { on = !on; } public boolean isOn() { return on; } }";
    Report report =
        Explored.of(
                folder, lamp, "modality=generation", "strategy=exhaustive", "every-sequence=true")
            .report();
    assertEquals(15, report.summary().executed());
    assertEquals(15, report.suite().tests().size());
    assertTrue(suite(lamp).tests().size() < 5);
  }

  @Test
  void refusesAPackageFromWhichTheClassCannotBeSeen() throws Exception {
    Subjects.compile(folder, "public class Loose { public void go() {} }");
    Request request =
        new Request(
            "Loose",
            List.of(folder),
            List.of(),
            Settings.of(Map.of("modality", "generation")),
            Jvm.current(),
            folder,
            "elsewhere");
    try (Runner runner = new Runner()) {
      assertEquals(
          "A test in package elsewhere cannot name Loose. Put the tests in its own package, and make sure that it is not private.",
          assertThrows(CannotRunException.class, () -> runner.run(request, Monitor.NONE))
              .getMessage());
    }
  }

  @Test
  void looksOnlyAtTheStartOfAStream() throws Exception {
    List<String> tests =
        texts(
            suite(
                "public class Naturals { public java.util.stream.IntStream from(int first) { return java.util.stream.IntStream.range(first, Integer.MAX_VALUE); } }"));
    assertEquals(
        List.of(
            "Naturals() from(1) limit(10L) toArray()=new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}"),
        tests);
  }

  @Test
  void neverPinsACrash() throws Exception {
    Suite suite =
        suite(
            """
            public class Marks {
              private int sum;
              private int count;
              public void add(int mark) { sum += mark; count++; }
              public int mean() { return sum / count; }
            }
            """);
    assertFalse(String.join(" ", texts(suite)).contains("!"), texts(suite)::toString);
    assertEquals(1, suite.findings().size());
    assertEquals(
        new Expectation.Avoids(TypeName.of(ArithmeticException.class)),
        suite.findings().get(0).test().steps().get(1).expectation());
  }
}
