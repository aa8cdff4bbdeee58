package org.catwalk.engine.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.catwalk.engine.loading.LaneLoader;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.TypeName;

/** Spells types for an oracle, and reads them back. The commonest packages are left out. */
final class TypeWords {
  private static final String PRIMITIVES = "boolean|byte|char|short|int|long|float|double|void";

  private final Program program;
  private final ClassLoader loader;

  /** With their dots, in search order. */
  private final List<String> packages;

  TypeWords(Program program, Protocol protocol) {
    this.program = program;
    loader = protocol.type().raw().getClassLoader();
    String target = program.target();
    packages =
        List.of(target.substring(0, target.lastIndexOf('.') + 1), "java.lang.", "java.util.");
  }

  String spell(TypeName type) {
    if (type.isArray()) {
      return spell(type.arguments().get(0)) + "[]";
    } else if (type.isWildcard()) {
      return type.arguments().isEmpty() ? "?" : spell(type.arguments().get(0));
    }
    StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
    type.arguments().forEach(argument -> arguments.add(spell(argument)));
    return spell(type.binary()) + arguments;
  }

  String spell(String binary) {
    int dot = binary.lastIndexOf('.') + 1;
    int rank = packages.indexOf(binary.substring(0, dot));
    String simple = binary.substring(dot);
    return rank == 0 || rank > 0 && !program.isUsers(packages.get(0) + simple) ? simple : binary;
  }

  Shape read(String text) throws GoneException {
    String word = text.strip();
    if (word.endsWith("[]")) {
      Shape component = read(word.substring(0, word.length() - 2));
      if (component.raw() == void.class) {
        throw new GoneException(word);
      }
      return new Shape(component.raw().arrayType(), List.of(component));
    }
    int open = word.indexOf('<');
    if (open < 0) {
      return Shape.of(load(word));
    }
    List<Shape> arguments = new ArrayList<>();
    for (int at = open + 1, start = at, depth = 0; at < word.length(); at++) {
      char letter = word.charAt(at);
      depth += letter == '<' ? 1 : letter == '>' ? -1 : 0;
      if (depth < 0 || depth == 0 && letter == ',') {
        String argument = word.substring(start, at).strip();
        if (!argument.equals("?")) {
          arguments.add(read(argument));
        }
        start = at + 1;
      }
    }
    return new Shape(load(word.substring(0, open)), arguments);
  }

  private Class<?> load(String name) throws GoneException {
    for (String prefix : name.contains(".") || name.matches(PRIMITIVES) ? List.of("") : packages) {
      try {
        return LaneLoader.load(new TypeName(prefix + name, name, List.of(), null), loader);
      } catch (TypeNotPresentException | LinkageError e) {
        continue;
      }
    }
    throw new GoneException(name);
  }
}
