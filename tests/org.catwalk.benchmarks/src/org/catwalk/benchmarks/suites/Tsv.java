package org.catwalk.benchmarks.suites;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the benchmark's data files. */
final class Tsv {
  private Tsv() {}

  /** The cells of each line but the heading, comments and blank lines. */
  static List<List<String>> rows(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .skip(1)
        .map(line -> List.of(line.strip().split("\t")))
        .toList();
  }
}
