package org.catwalk.source;

import static org.catwalk.source.Script.returns;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.kit.Subjects;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.check.Remark;
import org.catwalk.source.junit.Surroundings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of tests that would fail, flake or do harm. */
class SelfCheckTest {
  private static final String FICKLE =
      """
      import java.util.*;
      public class Fickle {
        public enum Colour { RED, GREEN, BLUE, BLACK }
        private static int serial;
        public int steady() { return 7; }
        public int serial() { return ++serial; }
        public int year() { return java.time.LocalDate.now().getYear(); }
        public boolean coin() { return new Random().nextBoolean(); }
        public boolean even() { return new Object().hashCode() % 2 == 0; }
        public String first() { return Set.of("a", "b", "c").iterator().next(); }
        public String colours() { return new HashSet<>(List.of(Colour.values())).toString(); }
        public String price() { return String.format("%.1f", 1.5); }
        public int offset() { return TimeZone.getDefault().getRawOffset(); }
        public void complain() { throw new IllegalStateException("at " + System.nanoTime()); }
        public boolean litter() throws Exception { java.io.File file = new java.io.File("litter"); return file.createNewFile() && file.delete(); }
        public boolean erase(String name) { try { return new java.io.File(name).delete(); } catch (SecurityException e) { return false; } }
        public void leave() { System.exit(3); }
        public void spin() { while (true) {} }
        public int hidden() { return 1; }
      }
      """;

  @TempDir Path folder;

  @Test
  void anUnstableAssertionIsRemovedAndTheRestPassesInAnyOrder() throws Exception {
    Script script = new Script(folder.resolve("classes"), "Fickle", FICKLE);
    Map<String, Object> seen =
        new TreeMap<>(
            Map.of(
                "serial",
                1,
                "year",
                2020,
                "coin",
                true,
                "even",
                true,
                "first",
                "a",
                "colours",
                "[RED, GREEN, BLUE, BLACK]"));
    seen.put("price", String.format("%.1f", 1.5));
    seen.put("offset", TimeZone.getDefault().getRawOffset());
    for (Map.Entry<String, Object> observer : seen.entrySet()) {
      script.call(null, "new").call(returns(observer.getValue()), observer.getKey()).end();
    }
    script
        .call(null, "new")
        .call(returns(7), "steady")
        .call(returns(true), "coin")
        .call(returns(7), "steady")
        .end(1, List.of());
    script
        .call(null, "new")
        .call(new Expectation.Throws(TypeName.of(IllegalStateException.class), "at 5"), "complain")
        .end();

    // With no JUnit at all, CatWalk's own stands in.
    CheckedSuite suite = script.check(17, script.classPath());

    assertEquals(
        Collections.nCopies(seen.size() + 2, Remark.Measure.REPAIRED),
        suite.remarks().stream().map(Remark::measure).toList());
    Build build = new Build(folder.resolve("tests"), script.classPath(Build.JUNIT_5), 17);
    String text = build.compile(suite.behaviour());
    assertEquals(
        List.of("assertEquals(7, fickle.steady());", "assertEquals(7, fickle.steady());"),
        text.lines()
            .map(String::strip)
            .filter(line -> line.matches("assert(Equals|True).*"))
            .toList());
    assertTrue(text.contains("assertThrows(IllegalStateException.class, fickle::complain);"), text);
    build.assertPasses(suite.behaviour(), 10);
  }

  @Test
  void aTestThatWritesElsewhereExitsHangsOrDoesNotCompileIsDropped() throws Exception {
    Path precious = Files.writeString(folder.resolve("precious"), "kept");
    Script script = new Script(folder.resolve("classes"), "Fickle", FICKLE);
    script.call(null, "new").call(returns(true), "litter").end();
    script.call(null, "new").call(returns(false), "erase", precious.toString()).end();
    script.call(null, "new").call(new Expectation.Completes(), "leave").end();
    script.call(null, "new").call(new Expectation.Completes(), "spin").end();
    script.call(null, "new").call(new Expectation.Completes(), "hidden").end();
    script.call(null, "new").call(returns(7), "steady").end();
    Subjects.compile(
        folder.resolve("classes"), FICKLE.replace("public int hidden", "private int hidden"));

    CheckedSuite suite = script.check(17, script.classPath(Build.JUNIT_5));

    assertEquals(
        List.of(
            "Dropped hiddenReturnsInt: it does not compile cleanly (The method hidden() from the type Fickle is not visible).",
            "Dropped litterReturnsTrue: it tries to write outside a temporary folder of its own.",
            "Dropped eraseReturnsFalse: it tries to delete " + precious + ".",
            "Dropped leaveCompletes: it tries to exit the JVM.",
            "Dropped spinCompletes: it does not end."),
        suite.remarks().stream().map(Remark::sentence).toList());
    assertEquals(List.of("steadyReturnsSeven"), suite.behaviour().testNames(Surroundings.NONE));
    assertEquals("kept", Files.readString(precious));
  }

  @Test
  void aFindingsTestThatDoesNotFailEveryTimeIsDisabled() throws Exception {
    Script script = new Script(folder.resolve("classes"), "Fickle", FICKLE);
    script.call(null, "new").call(returns(8), "steady").endFinding("Always wrong");
    script.call(null, "new").call(returns(true), "coin").endFinding("Sometimes wrong");
    script.call(null, "new").call(new Expectation.Completes(), "leave").endFinding("Exits");

    CheckedSuite suite = script.check(17, script.classPath(Build.JUNIT_5));

    Build build = new Build(folder.resolve("tests"), script.classPath(Build.JUNIT_5), 17);
    String text = build.compile(suite.findings());
    assertTrue(
        text.contains("@Disabled(\"Not run, because the fault does not show in every run\")"),
        text);
    assertTrue(text.contains("@Disabled(\"Not run, because it tries to exit the JVM\")"), text);
    assertEquals(
        Map.of(
            "steadyReturnsEight()",
            "org.opentest4j.AssertionFailedError: expected: <8> but was: <7>"),
        build.run(suite.findings(), 0));
  }
}
