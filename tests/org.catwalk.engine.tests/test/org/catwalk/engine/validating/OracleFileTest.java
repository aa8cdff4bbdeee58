package org.catwalk.engine.validating;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.oracle.Effect;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.oracle.OracleFile;
import org.catwalk.engine.oracle.OracleText;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.kit.Execution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The file keeps its answers, whatever happens to it or to its writers. */
class OracleFileTest {
  private static final String MARKS = "()[]{}<>,;=|\"'\\ \n-0u$#";

  @TempDir Path folder;

  /** Every later release must read this sample as this one does. */
  private static String sample() throws IOException {
    return Files.readString(Path.of("resources/oracles/version-1.oracle"));
  }

  private OracleFile file(String text) throws IOException {
    return new OracleFile(Files.writeString(folder.resolve("Till.oracle"), text));
  }

  private static void add(OracleFile file, String call) throws CannotRunException {
    Entry entry =
        new Entry(List.of("new Till()", call), "1", Entry.Ruling.ACCEPTED, null, Effect.NOTHING);
    file.update(entries -> entries.put(entry.sequence(), entry));
  }

  @Test
  void versionOneIsReplayed() throws Exception {
    Project project =
        new Project(folder)
            .set("depth=0")
            .code(
                """
        public class Till {
          public enum Size { BIG }
          public record Item(String name, Size size) {}
          public interface Bank { int rate(int day); void charge(int amount); }
          public static final Till CLOSED = new Till();
          public Bank bank;
          private int total;
          public static Till of(byte b, long l, char c, float f, double d) { return new Till(); }
          public void add(int amount) { if (amount == 0) throw new IllegalArgumentException(); total += amount; }
          public void clear() { total = 0; }
          public int total() { return total; }
          public List<Item> items() { return List.of(new Item("\\u00e9 \\"1\\"", Size.BIG)); }
          public Map<String, Integer> count(List<String> names) { return Map.of(names.get(0), 1); }
          public int count(Set<String> names) { return 0; }
          public Optional<BigDecimal> describe(Size size, Class<?> type) { return Optional.of(new BigDecimal("1.5")); }
          public boolean is(Till other) { return other == this; }
          public void pay(Bank through) { through.charge(through.rate(1)); }
          public int round(IntUnaryOperator rule) { return rule.applyAsInt(7); }
        }
        """);
    Files.createDirectories(project.oracle().getParent());
    Files.writeString(project.oracle(), sample());
    Project.Run run = project.validate();
    assertEquals(List.of("total() [total] The outcome was rejected: 0"), run.mismatches());
    assertEquals(List.of(), run.review().open(Question.Kind.STALE));

    // Each line was really run: told to expect something else, it is mended by accepting.
    String accepted =
        sample().replaceAll("rejected.*", "accepted").replace("known state", "new state");
    Files.writeString(project.oracle(), accepted.replaceAll(" -> .* (\\| .* \\|)", " -> 99 $1"));
    project.validate(review -> review.answer(review.open(Question.Kind.CHANGED), Reply.ACCEPT));
    assertEquals(accepted, Files.readString(project.oracle()));
  }

  @Test
  void itReadsTheSameAsPeopleSaveIt() throws Exception {
    Map<String, Entry> clean = file(sample()).read();
    assertEquals(sample(), OracleText.write(clean.values()));
    String untidy =
        "\uFEFF\n"
            + sample()
                .replace("\n", " \r\n\r\n\t")
                .replace("| accepted", "|ACCEPTED")
                .replace("(); ", "( ) ;")
                .replace("throws ", "throws\u00a0 ");
    assertEquals(clean, file(untidy).read());
    assertEquals(clean, file(sample() + sample().lines().toList().get(3)).read());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          format 1             # format 2                 # 1  # version 2 needs a newer CatWalk
          CatWalk oracle       # Shopping list            # 1  # expected 'CatWalk oracle, format 1'
          new Till(); add(0)   # <<<<<<< HEAD             # 5  # merge conflict
          add(100) ->          # add(1) -> 7 | ends | accepted\\nx() -> # 10 # line 6 says something else
          add(2)               # add(2                    # 11 # expected ')' at column
          back to state 0      # back to state 2          # 7  # the number of an earlier call
          | likewise           # | maybe                  # 10 # accepted, likewise or rejected
          \\nend               # \\n                      # 20 # stops before its last line
          """)
  void damageIsReportedWithItsLineAndLeftAlone(String good, String bad, int line, String problem)
      throws Exception {
    String damaged = sample().replace(good.translateEscapes(), bad.translateEscapes());
    OracleFile file = file(damaged);
    String message = assertThrows(CannotRunException.class, () -> add(file, "x()")).getMessage();
    assertTrue(
        message.contains("Till.oracle, line " + line + ": ") && message.contains(problem), message);
    assertEquals(damaged, Files.readString(file.path()));
  }

  @Test
  void anotherEncodingIsReportedWithItsLine() throws Exception {
    OracleFile file =
        new OracleFile(
            Files.writeString(
                folder.resolve("Till.oracle"), sample(), StandardCharsets.ISO_8859_1));
    String message = assertThrows(CannotRunException.class, file::read).getMessage();
    assertTrue(message.contains("line 8: the text is not UTF-8"), message);
  }

  @Test
  void aFileThatIsCutShortAnywhereIsNoticed() throws Exception {
    String sample = sample().strip();
    for (int length = 0; length < sample.length(); length++) {
      String cut = sample.substring(0, length);
      assertThrows(ParseException.class, () -> OracleText.read(cut), cut);
    }
  }

  @Property(tries = 3000, seed = "3")
  void mangledTextIsRefusedOrReadsBackTheSame(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(sample());
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(
          at,
          at + random.nextInt(3),
          String.valueOf(MARKS.charAt(random.nextInt(MARKS.length()))).repeat(random.nextInt(3)));
    }
    Map<String, Entry> entries;
    try {
      entries = OracleText.read(text.toString());
    } catch (ParseException refused) {
      assertTrue(
          refused.getErrorOffset() >= 1
              && refused.getErrorOffset() <= text.toString().lines().count());
      return;
    }
    assertEquals(entries, OracleText.read(OracleText.write(entries.values())));
    entries
        .values()
        .forEach(entry -> entry.calls().forEach(call -> assertEquals(call, Term.of(call).text())));
  }

  @Property(tries = 300, seed = "3")
  void anyTextSurvivesAsAnOutcome(@ForAll char[] letters) throws Exception {
    String text = new String(letters) + MARKS + "\ud800\u2028";
    Entry entry =
        new Entry(
            List.of("new Till()"), Literals.of(text), Entry.Ruling.ACCEPTED, null, Effect.CHANGES);
    byte[] bytes = OracleText.write(List.of(entry)).getBytes(StandardCharsets.UTF_8);
    assertEquals(
        text,
        Term.of(
                OracleText.read(new String(bytes, StandardCharsets.UTF_8))
                    .get("new Till()")
                    .outcome())
            .unquoted());
  }

  @Test
  void writersThatRunAtOnceAndAreKilledLoseNothing() throws Exception {
    OracleFile file = file(sample());
    int before = file.read().size();
    String classPath =
        Stream.of(Writer.class, OracleFile.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().getPath())
            .collect(Collectors.joining(File.pathSeparator));
    Map<String, Process> writers = new HashMap<>();
    Set<String> saved = new HashSet<>();
    try {
      for (String name : List.of("a", "b", "c")) {
        writers.put(
            name,
            new ProcessBuilder(
                    Execution.java(
                        "-cp", classPath, Writer.class.getName(), file.path().toString(), name))
                .start());
      }
      for (Process writer : writers.values()) {
        writer.inputReader().lines().limit(25).forEach(saved::add);
        add(file, "here" + saved.size() + "()");
        saved.add("here" + saved.size() + "()");
        writer.destroyForcibly().waitFor();
      }
    } finally {
      writers.values().forEach(Process::destroyForcibly);
    }
    add(file, "last()");
    Map<String, Entry> entries = file.read();
    assertEquals(78, saved.size());
    saved.forEach(call -> assertTrue(entries.containsKey("new Till(); " + call), call));
    assertTrue(entries.size() > before + saved.size());
    assertArrayEquals(new String[] {"Till.oracle"}, folder.toFile().list());
  }

  /** Adds answers without end, and prints each once it is saved. */
  static final class Writer {
    public static void main(String[] arguments) throws CannotRunException {
      OracleFile file = new OracleFile(Path.of(arguments[0]));
      for (int i = 0; !System.out.checkError(); i++) {
        String call = arguments[1] + "(" + i + ")";
        Entry entry =
            new Entry(
                List.of("new Till()", call), "1", Entry.Ruling.ACCEPTED, null, Effect.NOTHING);
        file.update(entries -> entries.put(entry.sequence(), entry));
        System.out.println(call);
      }
    }
  }
}
