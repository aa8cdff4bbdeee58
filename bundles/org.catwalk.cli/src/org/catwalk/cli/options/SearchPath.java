package org.catwalk.cli.options;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.CannotRunException;

/** Reads a class path or source path as {@code java} does. */
final class SearchPath {
  private SearchPath() {}

  /** As for java, an entry may be missing; but a path on which all are is surely a mistake. */
  static List<Path> of(String option, List<String> values) throws CannotRunException {
    Set<Path> entries = new LinkedHashSet<>();
    String whole = String.join(File.pathSeparator, values);
    try {
      for (String entry : whole.split(File.pathSeparator, -1)) {
        if (entry.equals("*") || entry.endsWith("/*") || entry.endsWith(File.separator + "*")) {
          entries.addAll(jarsIn(absolute(entry.substring(0, entry.length() - 1))));
        } else {
          entries.add(absolute(entry));
        }
      }
    } catch (InvalidPathException | IOException e) {
      throw new CannotRunException(option + " cannot be read: " + e.getMessage(), e);
    }
    for (Path entry : entries) {
      if (Files.exists(entry)) {
        return List.copyOf(entries);
      }
    }
    throw new CannotRunException(option + " names nothing that exists: " + whole);
  }

  private static Path absolute(String entry) {
    return Path.of(entry).toAbsolutePath();
  }

  /** Sorted, so that the same folder always gives the same run. */
  private static List<Path> jarsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    }
  }
}
