package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.results.Operation;
import org.catwalk.kit.Subjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which members are operations, the algebra, and classes that cannot be explored. */
class ProtocolTest {
  private static final String GAUGE =
      """
      public class Gauge extends Base implements Comparable<Gauge> {
        public static final Gauge ZERO = new Gauge();
        public Gauge() { }
        public static Gauge of(int level) { return new Gauge(); }
        public static int helper() { return 1; }
        public int compareTo(Gauge other) { return 0; }
        public String toString() { return "gauge"; }
        protected void hidden() { }
      }
      class Base { public void inherited() { } }
      """;

  @TempDir Path folder;

  @Test
  void eachConventionHasItsOperations() throws Exception {
    List<String> normal =
        List.of("Gauge()", "ZERO", "of(int)", "compareTo(Gauge)", "inherited()", "toString()");
    Explored explored = Explored.of(folder, GAUGE);
    assertEquals(normal, explored.signatures());
    assertEquals("helper()", explored.report().skipped().get(0).member().signature());
    assertEquals(
        List.of("helper()", "of(int)"),
        Explored.of(folder, GAUGE, "convention=static").signatures());
    assertEquals(
        List.of("equals(Object)", "getClass()", "hashCode()"), beyond(normal, "convention=custom"));
    assertEquals(
        List.of(
            "equals(Object)",
            "getClass()",
            "hashCode()",
            "notify()",
            "notifyAll()",
            "wait()",
            "wait(long)",
            "wait(long, int)"),
        beyond(normal, "convention=complete"));
  }

  @Test
  void operationsCanBeIncludedAndExcluded() throws Exception {
    assertEquals(
        List.of("Gauge()", "of(int)", "inherited()"),
        Explored.of(folder, GAUGE, "include=in*, to?tring", "exclude=ZERO,toString()")
            .signatures());
    assertEquals(
        List.of("of(int)", "compareTo(Gauge)"),
        Explored.of(folder, GAUGE, "include=of(int),compareTo").signatures());
  }

  @Test
  void anEnumStartsFromItsConstants() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            "public enum Light { RED, GREEN { int time() { return 2; } }; int time() { return 1; } public int seconds() { return time(); } }",
            "include=seconds");
    assertTrue(explored.report().isEnum());
    assertEquals(List.of("GREEN.seconds() -> 2", "RED.seconds() -> 1"), explored.rows(1, "Light."));
  }

  @Test
  void aStartWithOtherTypeArgumentsIsLeftOutOrSetsThem() throws Exception {
    String members =
        " public static Box<Integer> ofOne() { return new Box<>(); } public void put(T item) { } }";
    Explored both = Explored.of(folder, "public class Box<T> { public Box() { }" + members);
    assertEquals(List.of("Box()", "put(Object)"), both.signatures());
    assertEquals(
        "makes no Box<String>, which is the type explored",
        both.report().skipped().get(0).reason());
    assertEquals(
        List.of("(0) -> void"),
        Explored.of(folder, "public class Box<T> { private Box() { }" + members)
            .rows(1, "Box.ofOne().put"));
  }

  @Test
  void inspectionRunsNoCode() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            "public class Trap { static { if (true) throw new Error(); } public void go() { } }",
            "modality=inspection");
    assertEquals(Operation.Kind.METHOD, explored.operation("go()").kind());
    assertEquals(List.of(), explored.report().cycles());
  }

  @Test
  void theAlgebraComesFromSequencesUpToProbeDepth() throws Exception {
    String source =
        """
        public class Dial {
          private int at;
          public void up() { at++; }
          public void down() { if (at == 0) throw new IllegalStateException(); at--; }
          public void jump() { if (at == 3) at = 99; }
          public int read() { return 1 / (at - 1); }
        }
        """;
    Explored probed = Explored.of(folder, source, "modality=simulation");
    assertEquals(
        List.of("START", "TRANSFORMER", "OBSERVER", "OBSERVER", "PRIMITIVE"),
        probed.report().operations().stream().map(operation -> operation.kind().name()).toList());
    assertEquals(
        List.of("Dial dial = new Dial();", "dial.up();", "dial.down();"),
        probed.operation("down()").witness().statements());
    assertEquals(List.of(), probed.report().findings());
    Explored deeper = Explored.of(folder, source, "probe-depth=4", "depth=1", "reach=false");
    assertEquals(Operation.Kind.PRIMITIVE, deeper.operation("jump()").kind());
    assertEquals(List.of(1L, 4L), deeper.report().cycles());
    assertEquals(List.of(), deeper.report().findings());
  }

  @Test
  void nestedAndInnerClassesGoByEitherName() throws Exception {
    Subjects.compile(
        folder,
        "public class Cart { int tax = 2; public class Line { public int tax() { return tax; } } }");
    for (String name : List.of("Cart.Line", "Cart$Line")) {
      assertEquals(
          List.of("Cart.Line line = new Cart().new Line();", "line.tax();"),
          Explored.compiled(folder, name, "").cycles().get(1).get(0).sequence().statements());
    }
  }

  @Test
  void aClassThatCannotRunGetsOneClearLine() throws Exception {
    Subjects.compile(
        folder,
        "public abstract class Shape { public abstract int area(); }",
        "public class Sealed { private Sealed() { } public void go() { } }",
        "public class Broken { static int x = Integer.parseInt(\"x\"); public void go() { } }",
        "public class Quitter { static { System.exit(1); } public void go() { } }",
        "public class Service { public abstract static class Store { } public Service(Store store) { } public void go() { } }",
        "public class Gone { }",
        "public class Signed { public void go(Gone gone) { } }",
        "public class Calls { public Object go() { return new Gone(); } }",
        "public class Future { }");
    Files.delete(folder.resolve("Gone.class"));
    byte[] future = Files.readAllBytes(folder.resolve("Future.class"));
    future[7] = 99;
    Files.write(folder.resolve("Future.class"), future);
    Files.writeString(folder.resolve("Torn.class"), "torn");
    Map<String, String> reasons =
        Map.of(
            "Shape",
                "Shape is abstract and has no public factory or constant. Explore a concrete subclass.",
            "Sealed",
                "Sealed has no constructor, factory, builder or constant that a test could use.",
            "Broken",
                "The static initialiser of Broken throws NumberFormatException: For input string: \"x\" (Broken.java:1).",
            "Quitter", "The static initialiser of Quitter exits the JVM with status 1",
            "Service",
                "Service cannot be made, since Service(Store) has no way to build a Service.Store",
            "Signed", "Signed needs Gone, which is not on the class path.",
            "Calls", "Calls.go() needs Gone, which is not on the class path.",
            "Future", "Future needs Java 55",
            "Torn", "The class file of Torn is damaged.",
            "Shpae", "Class Shpae is not on the class path. Did you mean Shape?");
    reasons.forEach(
        (target, reason) -> {
          String message =
              assertThrows(CannotRunException.class, () -> Explored.compiled(folder, target, ""))
                  .getMessage();
          assertTrue(message.startsWith(reason), message);
        });
  }

  private List<String> beyond(List<String> normal, String setting) throws Exception {
    return Explored.of(folder, GAUGE, setting).assertFindingsAsMarked().signatures().stream()
        .filter(signature -> !normal.contains(signature))
        .toList();
  }
}
