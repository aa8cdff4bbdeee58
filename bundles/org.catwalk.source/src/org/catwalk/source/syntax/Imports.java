package org.catwalk.source.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.catwalk.engine.sequence.TypeName;

/** Decides how one file names each type, and collects the imports that this takes. */
public final class Imports {
  private final String packageName;
  private final Predicate<String> classExists;

  /** What each simple name means in this file. */
  private final Map<String, String> meanings = new HashMap<>();

  private final Set<String> types = new TreeSet<>();
  private final Set<String> methods = new TreeSet<>();

  /**
   * @param classExists tells by its qualified name whether a class is on the class path
   * @param taken the simple names that the file has already given a meaning
   */
  public Imports(String packageName, Predicate<String> classExists, Map<String, String> taken) {
    this.packageName = packageName;
    this.classExists = classExists;
    meanings.putAll(taken);
  }

  /** The name under which source can use the type's erasure. */
  public String name(TypeName type) {
    if (type.isArray()) {
      return name(type.arguments().get(0)) + "[]";
    } else if (Types.isPrimitive(type)) {
      return type.name();
    }
    String home = type.packageName();
    String qualified = Types.qualified(home, top(type));
    claim(type);
    if (!qualified.equals(meanings.get(top(type)))) {
      return Types.qualified(home, type.name());
    }
    if (!home.equals(packageName) && !home.equals("java.lang") && !home.isEmpty()) {
      types.add(qualified);
    }
    return type.name();
  }

  /** Keeps a type's simple name for it, without importing it yet. */
  public void claim(TypeName type) {
    String top = top(type);
    meanings.computeIfAbsent(
        top, simple -> meaning(simple, Types.qualified(type.packageName(), top)));
  }

  private static String top(TypeName type) {
    int dot = type.name().indexOf('.');
    return dot < 0 ? type.name() : type.name().substring(0, dot);
  }

  /** A class of the file's own package keeps its name, since in the default one it has no other. */
  private String meaning(String simple, String wanted) {
    String neighbour = Types.qualified(packageName, simple);
    return classExists.test(neighbour) ? neighbour : wanted;
  }

  /** The type with its arguments, as text. */
  public String source(TypeName type) {
    TypeName outer = type.outer();
    if (type.isArray()) {
      return source(type.arguments().get(0)) + "[]";
    } else if (type.isWildcard()) {
      return type.name()
          + (type.arguments().isEmpty() ? "" : " " + source(type.arguments().get(0)));
    }
    String head = outer == null ? name(type) : source(outer) + "." + type.simple();
    return type.arguments().isEmpty()
        ? head
        : type.arguments().stream()
            .map(this::source)
            .collect(Collectors.joining(", ", head + "<", ">"));
  }

  /** Imports a static method. False when its name means something else in the file. */
  boolean offer(TypeName owner, String method) {
    String qualified = owner.binary() + "." + method;
    boolean free = meanings.computeIfAbsent(method, simple -> qualified).equals(qualified);
    if (free) {
      methods.add(qualified);
    }
    return free;
  }

  Set<String> types() {
    return types;
  }

  Set<String> methods() {
    return methods;
  }
}
