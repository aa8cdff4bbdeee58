package org.catwalk.engine.sequence;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A type, named without loading it.
 *
 * @param binary its erasure, as {@link Class#getName} spells it; {@code ?} for a wildcard
 * @param name its erasure in source, without the package: {@code Cart.Line}, {@code int[]}; for a
 *     wildcard, {@code ?}, {@code ? extends} or {@code ? super}
 * @param arguments its type arguments, an array's component or a wildcard's bound
 * @param outer for an inner class of a generic class, that class with its arguments
 */
public record TypeName(
    String binary, String name, List<TypeName> arguments, @Nullable TypeName outer) {
  private static final Set<String> PRIMITIVES =
      Set.of("void", "boolean", "byte", "char", "short", "int", "long", "float", "double");

  public static final TypeName WILDCARD = new TypeName("?", "?", List.of(), null);

  /** The erasure of a class. */
  public static TypeName of(Class<?> raw) {
    Class<?> component = raw.getComponentType();
    if (component != null) {
      return of(component).array(raw.getName());
    }
    Class<?> outer = raw.getDeclaringClass();
    String name = outer == null ? raw.getSimpleName() : of(outer).name + '.' + raw.getSimpleName();
    return new TypeName(raw.getName(), name, List.of(), null);
  }

  /** An array of this type, whose binary name the caller knows. */
  public TypeName array(String arrayBinary) {
    return new TypeName(arrayBinary, name + "[]", List.of(this), null);
  }

  public boolean isPrimitive() {
    return PRIMITIVES.contains(binary);
  }

  public boolean isArray() {
    return binary.startsWith("[");
  }

  public boolean isWildcard() {
    return binary.equals("?");
  }

  public boolean isVoid() {
    return binary.equals("void");
  }

  /** Empty for a primitive, an array, a wildcard and a class of the default package. */
  public String packageName() {
    return isArray() ? "" : binary.substring(0, Math.max(0, binary.lastIndexOf('.')));
  }

  /** The erasure's simple name: {@code Line[]}. */
  public String simple() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** As Java source with imports spells it: {@code List<Cart.Line>}. */
  public String source() {
    TypeName enclosing = outer;
    String head = enclosing == null ? name : enclosing.source() + '.' + simple();
    if (arguments.isEmpty()) {
      return head;
    } else if (isArray()) {
      return arguments.get(0).source() + "[]";
    } else if (isWildcard()) {
      return head + ' ' + arguments.get(0).source();
    }
    StringJoiner source = new StringJoiner(", ", head + '<', ">");
    for (TypeName argument : arguments) {
      source.add(argument.source());
    }
    return source.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypeName that
        && binary.equals(that.binary)
        && name.equals(that.name)
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return binary.hashCode();
  }
}
