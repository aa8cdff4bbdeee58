package org.catwalk.engine.loading;

import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the concrete subtypes of a type among the user's classes, or beside the type itself. */
final class Subtypes {
  private final Program program;

  private final Set<Path> indexed = new HashSet<>();
  private final Map<String, List<String>> directSubtypes = new HashMap<>();

  Subtypes(Program program) {
    this.program = program;
  }

  /** The public ones first, and then in order of name. */
  synchronized List<Class<?>> of(Class<?> type) {
    Set<String> names = new TreeSet<>();
    if (type.isSealed()) {
      Stream.of(type.getPermittedSubclasses()).forEach(permitted -> names.add(permitted.getName()));
    } else {
      index(program.target());
      index(type.getName());
      collect(type.getName(), names);
    }
    List<Class<?>> subtypes = new ArrayList<>();
    for (String name : names) {
      try {
        Class<?> subtype =
            Class.forName(
                name,
                false,
                type.getClassLoader() instanceof LaneLoader own ? own : program.loader());
        boolean concrete = subtype.isEnum() || !Modifier.isAbstract(subtype.getModifiers());
        subtypes.addAll(concrete ? List.of(subtype) : type.isSealed() ? of(subtype) : List.of());
      } catch (ClassNotFoundException | LinkageError e) {
        // It needs a library that the class under test can do without.
        continue;
      }
    }
    subtypes.sort(Comparator.comparing(subtype -> !Modifier.isPublic(subtype.getModifiers())));
    return subtypes;
  }

  private void index(String neighbour) {
    for (Path entry : program.entriesNear(neighbour)) {
      if (indexed.add(entry)) {
        ClassPath.readHeaders(entry)
            .forEach(
                (name, supertypes) ->
                    supertypes.forEach(
                        supertype ->
                            directSubtypes
                                .computeIfAbsent(supertype, key -> new ArrayList<>())
                                .add(name)));
      }
    }
  }

  private void collect(String name, Set<String> names) {
    for (String subtype : directSubtypes.getOrDefault(name, List.of())) {
      if (names.add(subtype)) {
        collect(subtype, names);
      }
    }
  }
}
