package org.catwalk.engine.validating;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Few answers give many verdicts, and a run asks only what the oracle lacks. */
class PredictionTest {
  @TempDir Path folder;

  @Test
  void twentySixAnswersGiveEveryVerdict() throws Exception {
    Project project = new Project(folder).code(Pile.NUMBERED).set("strategy=exhaustive", "depth=5");
    Summary open = project.validate().report().summary();
    assertEquals(List.of(1276L, 26), List.of(open.unchecked(), open.questions()));
    assertFalse(Files.exists(project.oracle()));

    assertEquals(1276, project.acceptAll().assertAllPassed().report().summary().passed());
    assertEquals(26 + 2, Files.readAllLines(project.oracle()).size());
    project.validate().assertQuiet().assertAllPassed();
  }

  @Test
  void aNewOperationAsksOnlyItsOwnQuestionsAndAnOldOneGoesStale() throws Exception {
    Project project = new Project(folder).code(Pile.NUMBERED).set("depth=2");
    project.acceptAll();
    String before = Files.readString(project.oracle());

    Project.Run renamed =
        project.code(Pile.NUMBERED.replace("isEmpty() {", "isBare() {")).validate();
    assertEquals(
        List.of("new Pile(); isBare() -> true", "new Pile(); push(); isBare() -> false"),
        renamed.questions());
    assertEquals(
        List.of("isEmpty() is gone (2 answers)"),
        renamed.review().open(Question.Kind.STALE).stream().map(Question::remark).toList());
    assertFalse(renamed.report().hasErrors());

    Review review = renamed.review();
    review.answer(review.open(Question.Kind.STALE), Reply.ACCEPT);
    assertFalse(Files.readString(project.oracle()).contains("isEmpty"));
    review.undo();
    assertEquals(before, Files.readString(project.oracle()));
    project.code(Pile.NUMBERED).set("exclude=top").validate().assertQuiet();
  }

  @Test
  void unansweredQuestionsComeBack() throws Exception {
    Project project = new Project(folder).code(Pile.NAMED).set("depth=2");
    Project.Run first =
        project.validate(
            review -> {
              List<Question> all = review.questions();
              review.answer(
                  IntStream.range(0, all.size())
                      .filter(i -> i % 2 == 1)
                      .mapToObj(all::get)
                      .toList(),
                  Reply.ACCEPT);
            });
    List<String> asked = first.questions();
    assertEquals(
        IntStream.range(0, asked.size()).filter(i -> i % 2 == 0).mapToObj(asked::get).toList(),
        project.validate().questions());
  }

  @Test
  void aRejectedOutcomeFailsUntilItIsFixed() throws Exception {
    String faulty =
        Pile.NUMBERED
            .replace("return plates.size();", "return 2 * plates.size();")
            .replace("return plates.isEmpty();", "return true;");
    Project project = new Project(folder).code(faulty).set("strategy=exhaustive", "depth=2");
    Project.Run rejected =
        project.validate(
            review -> {
              for (Question question : review.questions()) {
                String sequence = question.entry().sequence();
                review.answer(
                    List.of(question),
                    sequence.endsWith("push(); size()")
                        ? Reply.expecting("1", question)
                        : sequence.endsWith("push(); isEmpty()") ? Reply.REJECT : Reply.ACCEPT);
              }
            });
    List<String> mismatches =
        List.of(
            "isEmpty() [push, isEmpty] The outcome was rejected: true",
            "size() [push, size] Expected 1, but got 2");
    assertEquals(mismatches, rejected.mismatches());

    Project.Run again = project.validate();
    assertEquals(mismatches, again.mismatches());
    assertEquals(2, again.report().summary().failed());
    assertEquals(
        List.of(
            new Expectation.Differs(new Value.Literal(true)),
            new Expectation.Returns(new Value.Literal(1))),
        again.findings().stream().map(Finding::expectation).toList());

    Project.Run fixed = project.code(Pile.NUMBERED).validate();
    assertEquals(List.of(), fixed.mismatches());
    assertEquals(List.of("new Pile(); push(); isEmpty() -> false"), fixed.questions());
  }

  @Test
  void whatVariesOrCrashesIsNeverAsked() throws Exception {
    Project project =
        new Project(folder)
            .set("depth=1")
            .code(
                """
        public class Desk {
          public record Ticket(int number, Instant issued) {}
          private final long opened = System.nanoTime();
          private int[] queue;
          public long age() { return System.nanoTime() - opened; }
          public boolean lucky() { return Math.random() < 0.98; }
          public int number() { return 4; }
          public Ticket ticket() { return new Ticket(4, Instant.now()); }
          public int waiting() { return queue.length; }
        }
        """);
    Project.Run run = project.acceptAll();
    assertEquals(
        List.of(
            "new Desk() -> this",
            "new Desk(); number() -> 4",
            "new Desk(); ticket() -> Desk$Ticket{number=4}"),
        run.questions());
    assertEquals(
        List.of(3L, 1L, 2L),
        List.of(
            run.report().summary().passed(),
            run.report().summary().failed(),
            run.report().summary().unchecked()));
    assertEquals(run.report().summary().passed(), project.validate().report().summary().passed());
  }

  @Test
  void everyKindOfArgumentIsReplayed() throws Exception {
    Project project =
        new Project(folder)
            .set("depth=2", "strategy=exhaustive")
            .code(
                """
        public class Shelf<T> {
          public enum Size { SMALL, BIG }
          public record Item(String name, Size size) {}
          private Object last;
          public Shelf() {}
          public static Shelf<String> of(long... ids) { return new Shelf<>(); }
          public void put(T thing) { last = thing; }
          public int add(Item item, byte count) { return item == null ? count : 1; }
          public int add(char[] letters, float weight) { return weight > 2.5f ? 1 : 0; }
          public int count(Map<String, List<Integer>> stock) { return stock == null ? -1 : stock.size(); }
          public boolean due(LocalDate day, Optional<BigDecimal> fee) { return day == null; }
          public String name(Class<?> type) { return type == null ? "\\"\\\\\\n\\ud800 -> | ;" : "x"; }
          public Item make() { return new Item("a", Size.BIG); }
          public boolean holds(Item item) { return item != null && "a".equals(item.name()); }
          public boolean same(Shelf<T> other) { return other == this; }
        }
        """);
    project.acceptAll().assertAllPassed();
    project.validate().assertQuiet().assertAllPassed();
  }

  @Test
  void staticMethodsHaveAnOracleToo() throws Exception {
    String source =
        "public class Ids { private static int next; public static int take() { return next += 1; } }";
    Project project = new Project(folder).code(source);
    project.acceptAll().assertAllPassed();
    assertEquals(
        List.of("take() [take] Expected 1, but got 2"),
        project.code(source.replace("+= 1", "+= 2")).validate().mismatches());
  }

  @Test
  void anAnswerWhoseLineWasDeletedIsAskedForAgain(@TempDir Path other) throws Exception {
    Project project =
        new Project(other)
            .code(
                "public class Tray { private final List<String> items = new ArrayList<>(); public void push(String item) { items.add(Objects.requireNonNull(item)); } public int size() { return items.size(); } }");
    project.acceptAll();
    String whole = Files.readString(project.oracle());
    Files.writeString(
        project.oracle(), whole.replaceFirst("(?m)^new Tray\\(\\); push\\(\"a\"\\) -> .*\n", ""));
    assertEquals(List.of("new Tray(); push(\"a\") -> void"), project.validate().questions());
    project.acceptAll();
    project.validate().assertQuiet().assertAllPassed();
  }
}
