package org.catwalk.benchmarks.suites;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the arguments of {@code run suites} ask for. */
record Plan(Map<String, List<Subject>> lists, boolean pinned, boolean mutate, boolean mockito) {
  private static final List<String> LISTS = List.of("open", "tuning", "held-out", "services");
  static final String USAGE =
      "Usage: run suites [--all-cores] [--no-pit] [--no-mockito] ["
          + String.join("|", LISTS)
          + "]... [SIMPLE_CLASS_NAME...]";

  /**
   * Reads the arguments.
   *
   * @throws IllegalArgumentException if one is no option, list or listed class
   */
  static Plan of(Path module, List<String> arguments) throws IOException {
    List<String> names = new ArrayList<>(arguments);
    boolean pinned = !names.remove("--all-cores");
    boolean mutate = !names.remove("--no-pit");
    boolean mockito = !names.remove("--no-mockito");
    List<String> chosen = LISTS.stream().filter(names::contains).toList();
    names.removeAll(chosen);
    List<String> unknown = new ArrayList<>(names);
    Map<String, List<Subject>> lists = new LinkedHashMap<>();
    for (String list : chosen.isEmpty() ? LISTS : chosen) {
      for (Subject subject : Subject.listed(module, list)) {
        if (names.isEmpty() || names.contains(subject.name())) {
          lists.computeIfAbsent(list, key -> new ArrayList<>()).add(subject);
          unknown.removeIf(subject.name()::equals);
        }
      }
    }
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "No option, list or listed class is called " + unknown.get(0) + ".");
    }
    return new Plan(lists, pinned, mutate, mockito);
  }
}
