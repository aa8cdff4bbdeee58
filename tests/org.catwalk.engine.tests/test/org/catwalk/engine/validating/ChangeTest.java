package org.catwalk.engine.validating;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.engine.testcase.Expectation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A change of behaviour is a mismatch, once, with the shortest sequence. */
class ChangeTest {
  @TempDir Path folder;

  private Project.Run change(String source, String from, String to, String... settings)
      throws Exception {
    assertTrue(source.contains(from));
    Project project = new Project(folder).code(source).set(settings);
    project.acceptAll();
    String accepted = Files.readString(project.oracle());
    Project.Run run = project.code(source.replace(from, to)).acceptAll();
    assertTrue(run.report().hasErrors());
    assertTrue(Files.readAllLines(project.oracle()).containsAll(accepted.lines().toList()));
    return run;
  }

  @Test
  void aWrongResult() throws Exception {
    Project.Run run =
        change(
            Pile.NUMBERED,
            "return plates.get(plates.size() - 1)",
            "return plates.get(0)",
            "depth=5");
    assertEquals(List.of("top() [push, push, top] Expected 2, but got 1"), run.mismatches());
    assertEquals(3, run.report().summary().failed());
    assertEquals(
        new Expectation.Returns(new Value.Literal(2)), run.findings().get(0).expectation());
  }

  @Test
  void aLostException() throws Exception {
    Project.Run run =
        change(
            Pile.NUMBERED,
            "pop() { check();",
            "pop() { if (!plates.isEmpty())",
            "strategy=exhaustive");
    assertEquals(
        List.of("pop() [pop] Expected IllegalStateException, but got a normal return"),
        run.mismatches());
    assertEquals(
        new Expectation.Throws(TypeName.of(IllegalStateException.class), null),
        run.findings().get(0).expectation());
    assertEquals(List.of(), run.questions());
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void anObserverThatPops(Strategy strategy) throws Exception {
    Project.Run run =
        change(
            Pile.NUMBERED, "return plates.get(", "return plates.remove(", "strategy=" + strategy);
    assertEquals(
        List.of(
            "top() [push, top, isEmpty] Expected false, but got true from isEmpty(): top() used to change nothing"),
        run.mismatches());
  }

  @Test
  void aSideEffectThatShowsOnlyAfterSeveralCalls() throws Exception {
    Project.Run run =
        change(
            Pile.NUMBERED,
            "public int size() {",
            "int asked; public int size() { if (++asked == 4) push();",
            "depth=5");
    assertEquals(
        List.of(
            "size() [size, size, size, size] Expected 0, but got 1 from size(): size() used to change nothing"),
        run.mismatches());
  }

  @Test
  void aWrongStateIsNotBlamedOnTheCallThatShouldUndoIt() throws Exception {
    String source =
        "public class Dial { int n; public void up() { n += 1; } public void down() { if (n > 0) n--; } public int at() { return n; } }";
    assertEquals(
        List.of("at() [up, at] Expected 1, but got 2"),
        change(source, "+= 1", "+= 2").mismatches());
  }

  @Test
  void aLimitThatMovesByOne() throws Exception {
    String source =
        "public class Post { public int fee(int grams) { return grams > 500 ? 9 : grams / 100; } }";
    assertEquals(
        List.of("fee(int) [fee] Expected 5, but got 9"),
        change(source, "> 500", ">= 500", "depth=1").mismatches());
  }

  @Test
  void aChangeFarIntoAResult() throws Exception {
    String source =
        """
        public class Scroll {
          public static class Note { public int size() { return 7; } }
          public String text() { return "x".repeat(5000) + 7; }
          public int[] marks() { int[] marks = new int[5000]; marks[4999] = 7; return marks; }
          public Map<String, List<Note>> notes() { return Map.of("a", List.of(new Note())); }
          public Note note() { return new Note(); }
          public Iterator<Integer> pages() { return List.of(1, 7).iterator(); }
        }
        """;
    Project.Run run = change(source, "7", "8", "depth=1");
    assertEquals(
        List.of("marks()", "note()", "notes()", "pages()", "text()"),
        run.findings().stream().map(Finding::member).toList());
    assertEquals(
        new Expectation.Holds(
            "$1 != null && java.util.Objects.equals(7, $1.size())",
            "Expected Scroll$Note{size=7}, but got Scroll$Note{size=8}"),
        run.findings().get(1).expectation());
  }

  @Test
  void aContainerIsExpectedAsAValue() throws Exception {
    String source =
        "public class Tags { public Optional<String> first() { return Optional.of(\"old\"); } }";
    Expectation expectation =
        change(source, "old", "new", "depth=1").findings().get(0).expectation();
    Value.Made optional = (Value.Made) ((Expectation.Returns) expectation).value();
    assertEquals("of", optional.maker().name());
    assertEquals(List.of(new Value.Literal("old")), optional.arguments());
  }

  @Test
  void aCrashIsAMismatchThatCannotBeAccepted() throws Exception {
    Project.Run run = change(Pile.NUMBERED, "top() { check();", "top() {");
    assertEquals(
        List.of("top() [top] Expected IllegalStateException, but got IndexOutOfBoundsException"),
        run.mismatches());
    assertEquals(List.of(), run.review().questions());
  }

  @Test
  void aNewOutcomeCanBeAccepted() throws Exception {
    Project project = new Project(folder).code(Pile.NUMBERED).set("strategy=exhaustive");
    project.acceptAll();
    project.code(Pile.NUMBERED.replace("return plates.size();", "return -plates.size();"));
    project
        .validate(review -> review.answer(review.open(Question.Kind.CHANGED), Reply.ACCEPT))
        .assertQuiet()
        .assertAllPassed();
    project.validate().assertQuiet().assertAllPassed();

    project.code(
        Pile.NUMBERED
            .replace("return plates.size();", "return -plates.size();")
            .replace("return plates.get(", "return plates.remove("));
    project
        .validate(review -> review.answer(review.open(Question.Kind.SIDE_EFFECT), Reply.ACCEPT))
        .assertQuiet();
    project.validate().assertQuiet().assertAllPassed();
  }

  @Test
  void whatACallPutsIntoItsArgumentsCounts(@TempDir Path other) throws Exception {
    String source =
        "public class Pen { public void sign(java.io.Writer out) throws Exception { out.write(\"%s\"); } public void fill(int[] cells) { Arrays.fill(cells, %d); } }";
    Project project = new Project(other).set("depth=1").code(source.formatted("yes", 7));
    project.acceptAll();
    project.validate().assertQuiet();
    assertEquals(
        Set.of("sign(Writer)", "fill(int[])"),
        project.code(source.formatted("no", 8)).validate().findings().stream()
            .map(Finding::member)
            .collect(Collectors.toSet()));
  }
}
