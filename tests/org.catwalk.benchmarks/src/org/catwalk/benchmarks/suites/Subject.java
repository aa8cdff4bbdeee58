package org.catwalk.benchmarks.suites;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A class to write tests for.
 *
 * @param coordinates of the Maven artifacts that it is in or needs, with commas between them
 */
public record Subject(String className, String coordinates) {
  /** Those of one file in {@code lists}. */
  public static List<Subject> listed(Path module, String list) throws IOException {
    return Tsv.rows(module.resolve("lists/" + list + ".tsv")).stream()
        .map(cells -> new Subject(cells.get(0), cells.get(1)))
        .toList();
  }

  public String name() {
    return className.substring(className.lastIndexOf('.') + 1);
  }
}
