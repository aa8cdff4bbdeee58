package org.catwalk.engine.loading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;

/** The files on the user's class path. */
public final class ClassPath {
  private final List<Path> entries;
  private final URLClassLoader finder;

  public ClassPath(List<Path> entries) throws MalformedURLException {
    this.entries = entries;
    URL[] urls = new URL[entries.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = entries.get(i).toUri().toURL();
    }
    finder = new URLClassLoader(urls, null);
  }

  /**
   * A class as compiled.
   *
   * @param archive the URL of the JAR that holds it, or empty for a folder
   */
  public record ClassFile(byte[] bytes, String archive) {}

  public Optional<ClassFile> find(String className) {
    URL url = finder.findResource(className.replace('.', '/') + ".class");
    if (url == null) {
      return Optional.empty();
    }
    try (InputStream in = url.openStream()) {
      String archive =
          url.getProtocol().equals("jar")
              ? url.getPath().substring(0, url.getPath().lastIndexOf("!/"))
              : "";
      return Optional.of(new ClassFile(in.readAllBytes(), archive));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + url, e);
    }
  }

  Enumeration<URL> resources(String name) throws IOException {
    return finder.findResources(name);
  }

  @Nullable
  URL resource(String name) {
    return finder.findResource(name);
  }

  List<Path> entries() {
    return entries;
  }

  /** Each class in one entry, with its direct supertypes; none when it is no folder or JAR. */
  public static Map<String, List<String>> readHeaders(Path entry) {
    Map<String, List<String>> headers = new TreeMap<>();
    forEachClass(
        entry,
        (name, file) -> {
          try {
            headers.put(name, supertypes(Files.readAllBytes(file)));
          } catch (IOException | RuntimeException e) {
            // One bad file must not hide the others.
            headers.put(name, List.of());
          }
        });
    return headers;
  }

  /** The binary names of the classes in one entry, sorted. */
  static Set<String> classNames(Path entry) {
    Set<String> names = new TreeSet<>();
    forEachClass(entry, (name, file) -> names.add(name));
    return names;
  }

  static List<String> supertypes(byte[] classFile) {
    ClassReader header = new ClassReader(classFile);
    return Stream.concat(
            Stream.ofNullable(header.getSuperName()), Stream.of(header.getInterfaces()))
        .map(name -> name.replace('/', '.'))
        .toList();
  }

  private static void forEachClass(Path entry, BiConsumer<String, Path> action) {
    try (java.nio.file.FileSystem archive =
        Files.isDirectory(entry) ? null : java.nio.file.FileSystems.newFileSystem(entry)) {
      Path root = archive == null ? entry : archive.getPath("/");
      try (Stream<Path> files = Files.walk(root)) {
        files.forEach(
            file -> {
              String name =
                  root.relativize(file)
                      .toString()
                      .replace(file.getFileSystem().getSeparator(), ".");
              if (name.endsWith(".class") && !name.contains("-")) {
                action.accept(name.substring(0, name.length() - ".class".length()), file);
              }
            });
      }
    } catch (IOException | UncheckedIOException | java.nio.file.ProviderNotFoundException e) {
      // As for the java command, an entry that cannot be read holds no classes.
      return;
    }
  }
}
