package org.catwalk.source;

import static org.catwalk.source.Script.returns;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.catwalk.engine.sequence.Value;
import org.catwalk.source.junit.Dialect;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.HouseStyle;
import org.catwalk.source.merge.Revision;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generating into a file that is already there. */
class MergingTest {
  private static final String METER =
      """
      package p;
      public class Meter {
        public Meter() {}
        public Meter(Dial dial) {}
        public int read(int scale) { return scale; }
        public java.util.List<String> marks() { return null; }
      }
      """;
  private static final String DIAL = "package p; public interface Dial { int turn(); }";
  private static final String USERS =
      """

          // My own.
          private final java.util.List<String> notes = new ArrayList<>();

          /** Gr\u00f6\u00dfe. */
          @Test
          void readWithNegativeScaleReturnsMinusOne() { assertSame(notes, notes); }
      """;

  @TempDir Path folder;
  private Script script;

  @BeforeEach
  void compile() throws Exception {
    script = new Script(folder.resolve("classes"), "p.Meter", METER, DIAL);
  }

  /** One test for each scale. */
  private TestClass tests(int... scales) throws Exception {
    for (int scale : scales) {
      script.call(null, "new").call(returns(scale), "read", scale).end();
    }
    return TestClass.of(TestClass.Kind.BEHAVIOUR, script.suite(17), new Dialect(17, name -> false));
  }

  private static String write(TestClass tests, String existing) {
    Revision revision = Revision.of(tests, existing, HouseStyle.PLAIN);
    assertTrue(revision.changes(), revision::toString);
    assertEquals(
        Revision.Action.UNCHANGED,
        Revision.of(tests, revision.text(), HouseStyle.PLAIN).action(),
        revision::text);
    return revision.text();
  }

  private static String withUsers(String text) {
    return text.replace("CatWalkTest {\n", "CatWalkTest {\n" + USERS)
        .replace(
            "import org.",
            "import static org.junit.jupiter.api.Assertions.assertSame;\nimport java.util.ArrayList;\nimport java.awt.List;\nimport org.");
  }

  private void assertCompiles(TestClass tests, String text) throws IOException {
    new Build(folder.resolve("tests"), script.classPath(Build.JUNIT_5), 17)
        .compile(tests, text.replaceAll("[^\\x00-\\x7f]", ""));
  }

  @Test
  void anUntouchedFileBecomesWhatANewOneWouldBe() throws Exception {
    String old = write(tests(0, 1, 2), null);
    script
        .call(null, "new")
        .call(returns(script.made(Arrays.class, "asList", Script.array(Object.class))), "marks")
        .end();
    TestClass fresh = tests(1, 3);

    assertEquals(write(fresh, null), write(fresh, old));
    assertEquals(old, write(tests(0, 1, 2), write(fresh, null)));
  }

  @Test
  void whatTheUserAddedStaysAndKeepsItsNames() throws Exception {
    String old = withUsers(write(tests(1), null)) + "// The end.\n";
    script
        .call(null, "new")
        .call(returns(script.made(Arrays.class, "asList", Script.array(Object.class))), "marks")
        .end();
    TestClass fresh = tests(-1);

    String text = write(fresh, old);

    assertTrue(
        text.contains(USERS.strip())
            && text.endsWith("// The end.\n")
            && text.contains("import java.awt.List;"),
        text);
    assertTrue(
        text.contains("assertEquals(-1, meter.read(-1));") && text.contains("java.util.List.of()"),
        text);
    assertFalse(text.contains("read(1)"), text);
    assertCompiles(fresh, text);
  }

  @Test
  void anEditedRenamedOrDeletedTestIsNotWrittenAgain() throws Exception {
    String old =
        write(tests(1, 2, 3, 4), null)
            .replace("meter.read(1));", "meter.read(1)); // Checked by hand.")
            .replace("readReturnsTwo", "readsTwo")
            .replaceFirst("(?s)    @Test\n    void readReturnsThree.*?\n    }\n\n", "");

    assertEquals(
        new Revision(Revision.Action.UNCHANGED, old, 2, ""),
        Revision.of(tests(1, 2, 3, 4), old, HouseStyle.PLAIN));
    String text = write(tests(5), old);
    assertEquals(
        List.of("readReturnsFive", "readReturnsOne", "readsTwo"),
        Pattern.compile("void (\\w+)")
            .matcher(text)
            .results()
            .map(found -> found.group(1))
            .toList());
  }

  @Test
  void layoutAndLineEndsAreNoEditsAndAreFollowed() throws Exception {
    String formatted =
        "\ufeff"
            + write(tests(1, 2), null)
                .replace("    ", "\t")
                .replace(", ", ",\n\t\t\t")
                .replace("(1)", "( 1 )")
                .replace(" has ", "\n * has ")
                .replace("\n", "\r\n");

    assertEquals(
        Revision.Action.UNCHANGED, Revision.of(tests(1, 2), formatted, HouseStyle.PLAIN).action());
    String text = write(tests(1, 3), formatted);
    assertTrue(
        text.startsWith("\ufeffpackage") && text.contains("read( 1 )") && !text.contains("read(2)"),
        text);
    assertTrue(text.contains("\r\n\t\tassertEquals(3, meter.read(3));\r\n"), text);
    assertFalse(text.replace("\r\n", "").contains("\n"), text);
  }

  @Test
  void aFakeThatAnEditedTestNeedsStaysBesideItsSuccessor() throws Exception {
    Class<?> dial = script.load("p.Dial");
    script
        .stub(dial)
        .call(null, "new", new Value.Earlier(0))
        .tell(script.member(dial, "turn", 0), 4)
        .call(returns(1), "read", 1)
        .end();
    String old = write(tests(), null).replace("turnResult = 4", "turnResult = 5");
    script.stub(dial).call(null, "new", new Value.Earlier(0)).call(returns(2), "read", 2).end();
    TestClass fresh = tests();

    String text = write(fresh, old);

    assertTrue(text.contains("turnResult = 5") && text.contains("new FakeDial2()"), text);
    assertCompiles(fresh, text);
  }

  @Test
  void aClassThatIsNoLongerNeededLosesOnlyItsUntouchedTests() throws Exception {
    String old = write(tests(1), null);

    assertEquals(Revision.Action.DELETED, Revision.of(tests(), old, HouseStyle.PLAIN).action());
    assertEquals(Revision.Action.ABSENT, Revision.of(tests(), null, HouseStyle.PLAIN).action());
    assertTrue(write(tests(), "// Mine.\n" + old).startsWith("// Mine.\n"));
    String text = write(tests(), withUsers(old));
    assertTrue(text.contains(USERS.strip()) && !text.contains("assertEquals"), text);
    assertCompiles(tests(), text);
  }

  @Test
  void aForeignOrBrokenFileIsLeftAlone() throws Exception {
    String old = write(tests(1), null);
    Map<String, String> reasons =
        Map.of(
            "package p; class MeterCatWalkTest {}",
            "it lacks the closing comment",
            "package p; class Other {}",
            "it holds no class MeterCatWalkTest",
            old.replace("    @Test", "<<<<<<< HEAD"),
            "it has a syntax error in line 10",
            old.replace("read(1));", "read(1);"),
            "it has a syntax error in line 14");

    for (Map.Entry<String, String> file : reasons.entrySet()) {
      Revision revision = Revision.of(tests(2), file.getKey(), HouseStyle.PLAIN);
      assertEquals(Revision.Action.REFUSED, revision.action());
      assertTrue(revision.reason().startsWith(file.getValue()), revision.reason());
    }
  }

  /**
   * Whatever is typed above CatWalk's own comment, the file is refused or the typed word survives.
   */
  @Test
  void nothingTypedIsEverLost() throws Exception {
    String old = write(tests(1, 2), null);
    TestClass fresh = tests(2, 3);
    List<String> typed =
        List.of(
            "Mine",
            "/* Mine */",
            "// Mine\n",
            "int Mine;",
            "@Mine ",
            "\"Mine",
            "{ Mine(); }",
            "; // Mine\n",
            "/** Mine */",
            "'Mine\\u");
    Random random = new Random(3);
    int merged = 0;
    for (int i = 0; i < 700; i++) {
      String text =
          new StringBuilder(old)
              .insert(
                  random.nextInt(old.indexOf("/* CatWalk")),
                  typed.get(random.nextInt(typed.size())))
              .toString();
      Revision revision = Revision.of(fresh, text, HouseStyle.PLAIN);
      if (revision.action() != Revision.Action.REFUSED) {
        merged++;
        assertTrue(revision.text().contains("Mine"), text);
      }
    }
    assertTrue(merged > 100, "Only " + merged + " were merged");
  }
}
