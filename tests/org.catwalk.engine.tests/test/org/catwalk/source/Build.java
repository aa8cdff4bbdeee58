package org.catwalk.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.catwalk.engine.supervisor.Rehearsal;
import org.catwalk.source.junit.TestClass;
import org.catwalk.source.merge.HouseStyle;
import org.catwalk.source.merge.Revision;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A user's build: javac with every warning an error, and the real JUnit. */
record Build(Path folder, List<Path> classPath, int level) {
  static final List<Path> JUNIT_5 =
      jars(
          "org.junit.jupiter.api.Test",
          "org.junit.platform.commons.JUnitException",
          "org.opentest4j.AssertionFailedError",
          "org.apiguardian.api.API");

  static List<Path> junit4() {
    return jars("org.junit.Test", "org.hamcrest.Matcher");
  }

  static List<Path> mockito() {
    return jars(
        "org.mockito.Mockito",
        "net.bytebuddy.ByteBuddy",
        "net.bytebuddy.agent.ByteBuddyAgent",
        "org.objenesis.Objenesis");
  }

  private static List<Path> jars(String... classNames) {
    List<Path> jars = new ArrayList<>();
    for (String name : classNames) {
      try {
        jars.add(Rehearsal.origin(Class.forName(name, false, Build.class.getClassLoader())));
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
    return jars;
  }

  /** Compiles the class as a new file would hold it, and returns that text. */
  String compile(TestClass tests) throws IOException {
    return compile(tests, Revision.of(tests, null, HouseStyle.PLAIN).text());
  }

  String compile(TestClass tests, String text) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(folder).resolve(tests.simpleName() + ".java"),
            text,
            StandardCharsets.US_ASCII);
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments = {
      "-Xlint:all",
      "-Werror",
      "-proc:none",
      "-implicit:none",
      "-sourcepath",
      "",
      "--release",
      String.valueOf(level),
      "-cp",
      path,
      "-d",
      folder.toString(),
      file.toString()
    };
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments),
        () -> errors + text);
    return text;
  }

  /** For each test that ran in a shuffled order, what it threw, or an empty text. */
  Map<String, String> run(TestClass tests, int seed) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader())) {
      Class<?> type = loader.loadClass(tests.qualifiedName());
      return tests.dialect().isJUnit4() ? runJUnit4(type) : runJUnit5(type, seed);
    }
  }

  void assertPasses(TestClass tests, int times) throws Exception {
    for (int seed = 0; seed < times; seed++) {
      Map<String, String> outcomes = run(tests, seed);
      assertEquals(tests.drafts().size(), outcomes.size());
      outcomes.values().removeIf(String::isEmpty);
      assertEquals(Map.of(), outcomes);
    }
  }

  private static Map<String, String> runJUnit5(Class<?> type, int seed) {
    Map<String, String> outcomes = new TreeMap<>();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(type))
                .configurationParameter(
                    "junit.jupiter.testmethod.order.default",
                    "org.junit.jupiter.api.MethodOrderer$Random")
                .configurationParameter(
                    "junit.jupiter.execution.order.random.seed", String.valueOf(seed))
                .build(),
            new TestExecutionListener() {
              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (test.isTest()) {
                  outcomes.put(
                      test.getDisplayName(),
                      result.getThrowable().map(Object::toString).orElse(""));
                }
              }
            });
    return outcomes;
  }

  private static Map<String, String> runJUnit4(Class<?> type) throws ReflectiveOperationException {
    Object result =
        Class.forName("org.junit.runner.JUnitCore")
            .getMethod("runClasses", Class[].class)
            .invoke(null, (Object) new Class<?>[] {type});
    List<?> failures = (List<?>) result.getClass().getMethod("getFailures").invoke(result);
    int count = (Integer) result.getClass().getMethod("getRunCount").invoke(result);
    Map<String, String> outcomes = new TreeMap<>();
    for (int i = 0; i < count; i++) {
      outcomes.put("test " + i, i < failures.size() ? failures.get(i).toString() : "");
    }
    return outcomes;
  }
}
