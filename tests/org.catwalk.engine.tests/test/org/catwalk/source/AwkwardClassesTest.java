package org.catwalk.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.settings.Settings;
import org.catwalk.kit.Subjects;
import org.catwalk.source.check.CheckedSuite;
import org.catwalk.source.check.SelfCheck;
import org.catwalk.source.junit.Dialect;
import org.catwalk.source.junit.Surroundings;
import org.catwalk.source.junit.TestClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Classes that break the output of test generators, from a real run to a user's build. */
class AwkwardClassesTest {
  @TempDir Path folder;

  /** Each is a class, the methods that its tests must call, and the sources. */
  static Stream<Arguments> classes() {
    return Stream.of(names(), nesting(), generics(), values()).flatMap(List::stream);
  }

  private static Arguments subject(String name, String calls, String... sources) {
    return Arguments.of(name, List.of(calls.split(" ")), sources);
  }

  private static List<Arguments> names() {
    String[] sources = {
      """
      package p;
      public class Test {
        private int count;
        public void add(java.lang.String text) throws java.io.IOException { if (text.isEmpty()) throw new java.io.IOException("empty"); count++; }
        public int count() { return count; }
        public java.util.List<java.lang.String> all(List list) { return java.util.List.of("a"); }
        public java.lang.Object echo(java.lang.Object any) { return any; }
      }
      """,
      "package p; public class String { public java.lang.String twice(java.lang.String text) { return text + text; } public String self() { return this; } }",
      "package p; public class Object { public boolean holds(java.lang.Object[] all) { return all.length > 1; } public java.util.Date day(java.sql.Date given) { return null; } }",
      "package p; public class List { public int sum(java.util.List<Integer> all) { return all.size(); } }",
      "package p; public class Exception {}"
    };
    return List.of(
        subject("p.Test", "add count all echo", sources),
        subject("p.String", "twice self", sources),
        subject("p.Object", "holds", sources),
        subject("p.List", "sum", sources));
  }

  private static List<Arguments> nesting() {
    String outer =
        """
        public class Outer<T> {
          private enum Mood { CALM, WILD }
          static class Token { public int size() { return 2; } }
          public static class Nested {
            private Mood mood = Mood.CALM;
            public Mood mood() { return mood; }
            public void feel(Mood other) { mood = other; }
            public void stir() { mood = Mood.WILD; }
            public Token token() { return new Token(); }
            public int take(Token token) { return token == null ? 0 : token.size(); }
          }
          public class Inner {
            private T held;
            public Inner(int size) { if (size < 0) throw new IllegalArgumentException(); }
            public void hold(T value) { held = value; }
            public T held() { return held; }
          }
        }
        """;
    return List.of(
        subject("Outer$Nested", "mood stir token take", outer),
        subject("Outer$Inner", "hold held", outer));
  }

  private static List<Arguments> generics() {
    return List.of(
        subject(
            "p.Names",
            "put letters",
            "package p; public class Names extends Pile<String> { public int letters() { return top() == null ? 0 : top().length(); } }",
            "package p; public class Pile<T> { private T top; public void put(T value) { top = value; } public T top() { return top; } }"),
        subject(
            "p.Best",
            "offer best larger total nothing",
            """
            package p;
            import java.util.*;
            public class Best<T extends Comparable<? super T>> {
              private T best;
              public void offer(T value) { if (value != null && (best == null || value.compareTo(best) > 0)) best = value; }
              public Optional<T> best() { return Optional.ofNullable(best); }
              public <U extends Comparable<U>> U larger(U a, U b) { return a == null || b == null || a.compareTo(b) > 0 ? a : b; }
              public double total(Map<String, ? extends Number> numbers) { return numbers.size(); }
              public <V> List<V> nothing() { return new ArrayList<>(); }
            }
            """),
        subject(
            "p.Chain",
            "link length",
            """
            package p;
            public class Chain<C extends Chain<C>> {
              private int length;
              public Chain<C> link() { length++; return this; }
              public int length() { return length; }
            }
            """));
  }

  private static List<Arguments> values() {
    return List.of(
        subject(
            "p.Overloads",
            "kind count",
            """
            package p;
            public class Overloads {
              public String kind(String text) { return text == null ? "no text" : "text"; }
              public String kind(Integer number) { return number == null ? "no box" : "box"; }
              public String kind(int number) { return "int"; }
              public String kind(long number) { return "long"; }
              public String kind(Object any) { return any == null ? "nothing" : "object"; }
              public String kind(java.util.List<String> list) { return list == null ? "no list" : "list"; }
              public int count(String... texts) { return texts == null ? -1 : texts.length; }
            }
            """),
        subject(
            "p.Numbers",
            "third shifted next wrapped bytes floats letters nan minusZero boxed",
            """
            package p;
            public class Numbers {
              public float third(float value) { return value / 3; }
              public long shifted(long value) { return value << 40; }
              public char next(char value) { return (char) (value + 1); }
              public byte wrapped(byte value) { return (byte) (value + 127); }
              public byte[] bytes(byte[] given) { return new byte[] {(byte) given.length, -128}; }
              public float[] floats() { return new float[] {Float.NaN, -0.0f, 0.1f}; }
              public char[][] letters() { return new char[][] {{'\\'', '\\\\', '\\n'}, {}}; }
              public double nan() { return Double.NaN; }
              public double minusZero() { return -0.0; }
              public Short boxed(short value) { return value; }
            }
            """),
        subject(
            "p.Texts",
            "odd complain huge risky",
            """
            package p;
            public class Texts {
              public String odd() { return "\\\\u000a \\" */ \\ud800 \\u00e9 \\r\\n\\0"; }
              public void complain() { throw new IllegalStateException("\\\\u \\"quoted\\" \\udc00"); }
              public String huge() { StringBuilder text = new StringBuilder(); for (int i = 0; text.length() < 70_000; i++) text.append(i); return text.toString(); }
              public int risky(int level) throws java.io.IOException, Throwable { if (level > 3) throw new java.io.IOException(); return level; }
            }
            """));
  }

  @Test
  void aPrivateInjectedFieldIsSetByMockitoOrItsTestsAreLeftOut() throws Exception {
    Path classes =
        Subjects.compile(
            folder.resolve("classes"),
            "package p; public class Till { @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Inject {} @Inject private Bank<String> bank; public int cash() { return bank.ask(\"cash\") + 1; } }",
            "package p; public interface Bank<T> { int ask(T question); }");
    List<Path> classPath =
        Stream.of(List.of(classes), Build.JUNIT_5, Build.mockito()).flatMap(List::stream).toList();

    CheckedSuite suite = generate("p.Till", classPath);

    Build build = new Build(folder.resolve("tests"), classPath, 17);
    String text = build.compile(suite.behaviour());
    assertTrue(
        text.contains("Injector.inject(till, bank);")
            && text.contains("verify(bank).ask(\"cash\");"),
        text);
    build.assertPasses(suite.behaviour(), 1);
    TestClass plain =
        TestClass.of(
            TestClass.Kind.BEHAVIOUR, suite.behaviour().suite(), new Dialect(17, name -> false));
    assertTrue(plain.suite().notes().stream().anyMatch(note -> note.contains("needs Mockito")));
    assertFalse(plain.write(Surroundings.NONE).text().contains("bank"));
  }

  private static CheckedSuite generate(String name, List<Path> classPath) throws Exception {
    Settings settings = Settings.of(Map.of("modality", "GENERATION"));
    Request request = new Request(name, classPath, List.of(), settings, Jvm.current());
    try (SelfCheck check = new SelfCheck(request);
        Runner runner = new Runner();
        Result result = runner.run(request, Monitor.NONE)) {
      CheckedSuite suite = check.check(result.report().suite(), Monitor.NONE).orElseThrow();
      assertEquals(List.of(), suite.remarks());
      return suite;
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("classes")
  void itsSuiteCompilesWithoutWarningAndPassesInAnyOrder(
      String name, List<String> calls, String[] sources) throws Exception {
    Path classes = Subjects.compile(folder.resolve("classes"), sources);

    CheckedSuite suite = generate(name, List.of(classes));
    Build build =
        new Build(
            folder.resolve("tests"),
            Stream.concat(Stream.of(classes), Build.JUNIT_5.stream()).toList(),
            17);
    String text = build.compile(suite.behaviour());
    for (String call : calls) {
      assertTrue(
          text.contains("." + call + "(") || text.contains("::" + call),
          call + " is not called in " + text);
    }
    assertFalse(text.contains("rawtypes") || text.contains("reflect"), text);
    build.assertPasses(suite.behaviour(), 10);
    if (!suite.findings().drafts().isEmpty()) {
      build.compile(suite.findings());
      assertFalse(build.run(suite.findings(), 0).containsValue(""));
    }
  }
}
