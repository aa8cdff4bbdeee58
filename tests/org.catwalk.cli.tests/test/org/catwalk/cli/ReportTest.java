package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.catwalk.kit.Execution;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir static Path folder;

  @BeforeAll
  static void compile() throws IOException {
    Examples.compile(folder);
  }

  @Test
  void jsonHasTheDocumentedShapeAndRepeats() throws Exception {
    Execution run = Catwalk.run(folder, "explore shop.Gate -cp bin --format json --no-reach");
    assertEquals(0, run.status());
    assertEquals("", run.err());
    JsonObject report = run.classes().get(0);
    assertHolds(
        "{class: 'shop.Gate', complete: true, stoppedBy: null, cycles: [1, 3, 3, 3], reach: {executed: 0, sequences: [], uncovered: []}, findings: []}",
        report);
    assertHolds(
        "{executed: 10, nominal: 9, exceptions: 1, passed: 0, failed: 0, unchecked: 10, questions: 0, branches: {covered: 2, total: 2}}",
        report.getAsJsonObject("summary"));
    assertEquals(
        List.of("Gate() start", "enter() primitive", "inside() observer", "leave() transformer"),
        kinds(report));
    assertFalse(report.has("sequences"));
    assertEquals(
        run.out(),
        Catwalk.run(folder, "explore shop.Gate -cp bin --format JSON --threads 1 --no-reach")
            .out());
  }

  @Test
  void anErrorFindingFailsTheRun() throws Exception {
    Execution run = Catwalk.run(folder, "explore shop.Till shop.Till.Drawer -cp bin --format json");
    assertEquals(1, run.status());
    assertHolds(
        "{kind: crash, severity: error, class: 'shop.Till', member: 'ring(int)', file: 'shop/Till.java', line: 6}",
        Execution.objects(run.classes().get(0), "findings").get(0));
    assertHolds("{class: 'shop.Till$Drawer', findings: []}", run.classes().get(1));
  }

  @Test
  void theCommandChoosesTheModality() throws Exception {
    JsonObject inspected =
        Catwalk.run(folder, "inspect shop.Gate -cp bin --format json").classes().get(0);
    assertEquals(
        List.of("Gate() start", "enter() method", "inside() method", "leave() method"),
        kinds(inspected));
    assertEquals(
        List.of("Protocol Analysis", "Algebraic Analysis"),
        headings(Catwalk.run(folder, "simulate shop.Gate -cp bin")));
  }

  @Test
  void sequencesAreListedOnRequest() throws Exception {
    Execution run =
        Catwalk.run(
            folder,
            "explore shop.Gate -cp bin --format json --sequences --strategy exhaustive --depth 2");
    List<JsonObject> rows = Execution.objects(run.classes().get(0), "sequences");
    assertEquals(1 + 3 + 6, rows.size());
    assertHolds(
        "{cycle: 1, sequence: ['Gate gate = new Gate();', 'gate.leave();'], returned: false, extended: false}",
        rows.get(3));
    assertTrue(rows.get(3).get("outcome").getAsString().contains("IllegalStateException"));
  }

  @Test
  void textShowsEveryPage() throws Exception {
    Execution run = Catwalk.run(folder, "explore shop.Till shop.Gate -cp bin --depth 1");
    assertEquals(
        List.of(
            "Protocol Analysis",
            "Algebraic Analysis",
            "Test Cycle #0",
            "Test Cycle #1",
            "Reach",
            "Histogram Analysis",
            "Test Summary",
            "Findings"),
        headings(run).subList(0, 8));
    assertTrue(run.out().contains("  shop/Till.java:6: error: crash in ring(int): "), run.out());
    assertFalse(run.out().contains("\u001b"));
  }

  @Test
  void repeatedPatternsAddUp() throws Exception {
    Execution run =
        Catwalk.run(
            folder, "inspect shop.Gate -cp bin --format json --exclude enter --exclude in*");
    assertEquals(List.of("Gate() start", "leave() method"), kinds(run.classes().get(0)));
  }

  @Test
  void oneBadTargetCostsTheOthersNothing() throws Exception {
    Execution run = Catwalk.run(folder, "inspect shop.Gait shop.Gate -cp bin --format json");
    assertEquals(2, run.status());
    assertEquals(1, run.err().lines().count());
    assertTrue(run.err().contains("shop.Gate"), run.err());
    assertEquals(1, run.classes().size());
  }

  private static List<String> headings(Execution run) {
    return run.out()
        .lines()
        .filter(line -> line.matches("[A-Z].*") && !line.equals("Notes"))
        .map(line -> line.split(":")[0])
        .toList();
  }

  private static List<String> kinds(JsonObject report) {
    return Execution.objects(report, "operations").stream()
        .map(
            operation ->
                operation.get("signature").getAsString()
                    + " "
                    + operation.get("kind").getAsString())
        .toList();
  }

  private static void assertHolds(String expected, JsonObject actual) {
    JsonParser.parseString(expected)
        .getAsJsonObject()
        .asMap()
        .forEach((name, value) -> assertEquals(value, actual.get(name), name));
  }
}
