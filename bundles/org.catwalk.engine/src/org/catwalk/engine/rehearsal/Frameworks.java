package org.catwalk.engine.rehearsal;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Loads JUnit and Mockito once for all passes. */
final class Frameworks extends URLClassLoader {
  private static final List<String> PACKAGES =
      List.of(
          "org.junit.",
          "junit.",
          "org.opentest4j.",
          "org.apiguardian.",
          "org.hamcrest.",
          "org.mockito.",
          "net.bytebuddy.",
          "org.objenesis.");

  private static final String PROXIES = "org.mockito.internal.creation.proxy.ProxyMockMaker";

  private final List<String> packages;

  /** A framework that is itself under test is loaded with the tests. */
  Frameworks(URL[] classPath, String testClass) {
    super(classPath, getPlatformClassLoader());
    packages = PACKAGES.stream().filter(prefix -> !testClass.startsWith(prefix)).toList();
  }

  boolean holds(String className) {
    return packages.stream().anyMatch(className::startsWith);
  }

  /**
   * Mockito would attach an agent, through a process or a socket, which stubs of interfaces do not
   * need. The folder is the first on the class path.
   */
  void keepMockitoPlain(Path folder) throws IOException {
    boolean recent = findResource(PROXIES.replace('.', '/') + ".class") != null;
    Path plugins = Files.createDirectories(folder.resolve("mockito-extensions"));
    Files.writeString(
        plugins.resolve("org.mockito.plugins.MockMaker"),
        recent ? PROXIES : "org.mockito.internal.creation.bytebuddy.ByteBuddyMockMaker");
    Files.writeString(
        plugins.resolve("org.mockito.plugins.MemberAccessor"),
        "org.mockito.internal.util.reflection.ReflectionMemberAccessor");
  }
}
