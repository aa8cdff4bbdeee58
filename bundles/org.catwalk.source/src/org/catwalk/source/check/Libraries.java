package org.catwalk.source.check;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;
import org.catwalk.engine.supervisor.Rehearsal;
import org.eclipse.jdt.annotation.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.platform.commons.JUnitException;
import org.opentest4j.AssertionFailedError;

/** What is on the user's class path, and the JUnit that stands in where that has none. */
final class Libraries implements Predicate<String> {
  private final List<URL> urls = new ArrayList<>();
  private final Map<String, Boolean> known = new HashMap<>();
  private @Nullable URLClassLoader finder;

  Libraries(List<Path> classPath) throws IOException {
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
  }

  /** Whether there is a class of this binary name. */
  @Override
  public synchronized boolean test(String className) {
    return known.computeIfAbsent(className, this::find);
  }

  private boolean find(String className) {
    URLClassLoader open = finder;
    if (open == null) {
      finder = open = new URLClassLoader(urls.toArray(URL[]::new), null);
    }
    return open.findResource(className.replace('.', '/') + ".class") != null;
  }

  /** Where this JVM has JUnit's API from. */
  static List<Path> ownJUnit() {
    return Stream.of(Assertions.class, JUnitException.class, AssertionFailedError.class, API.class)
        .map(Rehearsal::origin)
        .distinct()
        .toList();
  }

  /** Lets go of the JARs. Writing the same tests again asks nothing new, and so opens none. */
  synchronized void release() throws IOException {
    URLClassLoader open = finder;
    finder = null;
    if (open != null) {
      open.close();
    }
  }
}
