package org.catwalk.source;

import static org.catwalk.source.Script.array;
import static org.catwalk.source.Script.returns;
import static org.catwalk.source.Script.values;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.testcase.Expectation;
import org.catwalk.engine.testcase.TestCase;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.junit.Dialect;
import org.catwalk.source.junit.Draft;
import org.catwalk.source.junit.TestClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of value, assertion and stub, in each JUnit and at each Java level. */
class DialectsTest {
  private static final String SHOP =
      """
      package shop;
      import java.util.*;
      public class Shop {
        public static int opened;
        private final Store store;
        public Shop(Store store) { this.store = store; opened++; }
        public static void reset() { opened = 0; }
        public static int opened() { return opened; }
        public String buy(String item) throws java.io.IOException {
          if (store.count(item) == 0) return "none";
          store.save(item, new int[0]);
          return store.label(item) + store.count(item);
        }
        public static Integer box(Integer value) { return value; }
        public static Object any(Object value) { return value; }
        public static <T> T guess(String key) { return null; }
        public static double same(double value) { return value; }
        public static Float single(float value) { return value; }
        public static byte tiny(byte value) { return value; }
        public static char letter(char value) { return value; }
        public static long big(long value) { return value; }
        public static double[] halves(byte[] bytes) { return new double[] {bytes[0] / 2.0, Double.NaN}; }
        public static Map<String, Integer> copy(Map<String, Integer> map) { return new HashMap<>(map); }
        public static Set<String> distinct(List<String> texts) { return new HashSet<>(texts); }
        public static String noise(int length) {
          StringBuilder text = new StringBuilder();
          for (int i = 0; i < length; i++) text.append((char) (i * 7919));
          return text.toString();
        }
        public static int apply(java.util.function.IntBinaryOperator operator) { return operator.applyAsInt(3, 4); }
        public static boolean keep(java.nio.file.Path folder) throws java.io.IOException {
          return folder.resolve("kept").toFile().createNewFile();
        }
        @Deprecated public static void refuse(String text) throws java.io.IOException { throw new java.io.IOException(text); }
        public static int divide(int by) { return 1 / by; }
      }
      """;

  private static final String STORE =
      """
      package shop;
      public interface Store {
        int count(String item);
        String label(String item);
        void save(String item, int[] tags) throws java.io.IOException;
        java.util.List<String> all();
      }
      """;

  private static final String ODD = "\\u0041 \" ' */ \ud800 \u00e9 \n\0";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"5, 17, false", "5, 8, true", "4, 8, false"})
  void aSuiteCompilesWithoutWarningAndPasses(int junit, int level, boolean mockito)
      throws Exception {
    Script script = script();
    List<Path> classPath =
        script.classPath(
            junit == 4 ? Build.junit4() : Build.JUNIT_5, mockito ? Build.mockito() : List.of());
    CheckedSuite suite = script.check(level, classPath);
    Build build = new Build(folder.resolve("tests"), classPath, level);

    assertEquals(List.of(), suite.remarks());
    String text = build.compile(suite.behaviour());
    build.assertPasses(suite.behaviour(), 1);
    assertEquals(mockito, text.contains("mock(Store.class)"), text);
    assertEquals(level > 8, text.contains("Map.of(\"a\", 1, \"b\", 2)"), text);
    assertEquals(List.of(), text.lines().filter(line -> line.length() > 120).toList());
    build.compile(suite.findings());
    assertEquals(
        1,
        build.run(suite.findings(), 0).values().stream()
            .filter(thrown -> thrown.contains("by zero"))
            .count());
  }

  @Test
  void anOldJUnit4GetsNoAssertThrows() throws Exception {
    Script script = script();
    script
        .call(new Expectation.Throws(TypeName.of(IllegalStateException.class), null), "big", 1L)
        .end();
    TestClass tests =
        TestClass.of(
            TestClass.Kind.BEHAVIOUR, script.suite(8), new Dialect(8, "org.junit.Test"::equals));
    tests =
        tests.with(
            draft -> draft.spelt(Draft.Spelling.EXPLICIT).suppressing(Set.of("deprecation")));
    Build build = new Build(folder.resolve("tests"), script.classPath(Build.junit4()), 8);

    assertFalse(build.compile(tests).contains("assertThrows"));
    List<String> failures =
        build.run(tests, 0).values().stream().filter(thrown -> !thrown.isEmpty()).toList();
    assertEquals(1, failures.size(), failures::toString);
    assertTrue(failures.get(0).endsWith("Expected IllegalStateException"), failures::toString);
  }

  private Script script() throws Exception {
    Script script = new Script(folder.resolve("classes"), "shop.Shop", SHOP, STORE);
    script.setUp.add(new Call(-1, script.member(script.load("shop.Shop"), "reset", 0), List.of()));
    script.call(returns(0), "opened").end();
    addScalars(script);
    addContainers(script);
    addStubs(script);
    script.call(returns(true), "keep", new Value.TempFolder()).end();
    script.call(new Expectation.Throws(TypeName.of(IOException.class), ODD), "refuse", ODD).end();
    script.call(new Expectation.Completes(), "reset").end();
    script
        .call(null, "big", new Value.Counter(5L), new Value.Repeat(3))
        .call(new Expectation.Differs(Script.value(1.0)), "same", 2.0)
        .end();
    return script
        .call(new Expectation.Avoids(TypeName.of(ArithmeticException.class)), "divide", 0)
        .endFinding(ODD);
  }

  private static void addScalars(Script script) throws Exception {
    for (Object value :
        List.of(-1, Long.MIN_VALUE, 'x', (short) -3, true, 1.5f, ODD, "", "a".repeat(70_000))) {
      script.call(returns(value), "any", value).end();
    }
    for (double value :
        new double[] {Double.NaN, -0.0, 0.1, Double.MIN_VALUE, Double.NEGATIVE_INFINITY}) {
      script.call(returns(value), "same", value).end();
      script.call(returns((float) value), "single", (float) value).end();
    }
    for (char value : "'\\\n\ud800".toCharArray()) {
      script.call(returns(value), "letter", value).end();
    }
    script
        .call(returns(-5), "box", new Value.Cast(TypeName.of(Integer.class), Script.value(-5)))
        .end();
    script
        .call(returns(-5), "any", new Value.Cast(TypeName.of(Object.class), Script.value(-5)))
        .end();
    script
        .call(returns("a"), "any", new Value.Cast(TypeName.of(String.class), Script.value("a")))
        .end();
    script.call(returns(null), "guess", "a").end();
    script.call(returns((byte) -7), "tiny", (byte) -7).end();
    script.call(returns(3_000_000L), "big", 3_000_000L).end();
    StringBuilder noise = new StringBuilder();
    IntStream.range(0, 25_000).forEach(i -> noise.append((char) (i * 7919)));
    script.call(returns(noise.toString()), "noise", noise.length()).end();
  }

  private static void addContainers(Script script) throws Exception {
    script
        .call(
            returns(array(double.class, -0.5, Double.NaN)), "halves", array(byte.class, (byte) -1))
        .end();
    Value nested = array(long[].class, array(long.class, 1L), array(long.class));
    script.call(returns(nested), "any", nested).end();
    List<Value> entries =
        List.of(script.made(Map.class, "entry", "a", 1), script.made(Map.class, "entry", "b", 2));
    for (int size = 0; size <= entries.size(); size++) {
      Value map =
          script.made(
              Map.class, "ofEntries", array(Map.Entry.class, entries.subList(0, size).toArray()));
      script.call(returns(map), "copy", map).end();
    }
    for (Object[] texts : new Object[][] {{}, {null}, {"a"}, {"a", null}, {"a", "b", "a"}}) {
      Value list = script.made(Arrays.class, "asList", array(Object.class, texts));
      script
          .call(
              returns(script.made(LinkedHashSet.class, "new", list)),
              "distinct",
              script.made(ArrayList.class, "new", list))
          .end();
    }
    Member apply = script.member(IntBinaryOperator.class, "applyAsInt", 2);
    script
        .call(returns(4), "apply", new Value.Lambda(apply.owner(), apply, new Value.Parameter(1)))
        .end();
  }

  private static void addStubs(Script script) throws Exception {
    Class<?> store = script.load("shop.Store");
    Member count = script.member(store, "count", 1);
    Member label = script.member(store, "label", 1);
    Member save = script.member(store, "save", 2);
    Value stub = new Value.Earlier(0);
    TestCase.Invocation counted = new TestCase.Invocation(count, values("tea"));
    List<TestCase.Invocation> bought =
        List.of(
            counted,
            new TestCase.Invocation(save, values("tea", new Value.Any(TypeName.of(int[].class)))),
            new TestCase.Invocation(label, values("tea")),
            counted);
    script
        .stub(store)
        .call(null, "new", stub)
        .call(returns(1), "opened")
        .end(new TestCase.Interactions(0, List.of()));
    script
        .stub(store)
        .call(null, "new", stub)
        .call(null, "buy", "tea")
        .call(returns("none"), "buy", "tea");
    script.end(new TestCase.Interactions(0, List.of(counted, counted)));
    script
        .stub(store)
        .call(null, "new", stub)
        .tell(count, 2, 1)
        .tell(label, new Value.Parameter(0));
    script.call(returns("tea1"), "buy", "tea").end(new TestCase.Interactions(0, bought));
    script
        .stub(store)
        .call(null, "new", stub)
        .tell(count, 1)
        .tell(save, new Value.Throw(script.made(IOException.class, "new")));
    script.call(new Expectation.Throws(TypeName.of(IOException.class), null), "buy", "tea");
    script.tell(save, (Object) null).call(returns("null1"), "buy", "tea").end();
  }
}
