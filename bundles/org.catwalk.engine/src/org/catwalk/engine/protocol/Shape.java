package org.catwalk.engine.protocol;

import java.util.List;
import java.util.StringJoiner;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.annotation.Nullable;

/** A type in which every variable and wildcard has been replaced by a class. */
public record Shape(Class<?> raw, List<Shape> arguments) {
  public static Shape of(Class<?> raw) {
    Class<?> component = raw.getComponentType();
    return new Shape(raw, component == null ? List.of() : List.of(of(component)));
  }

  /** The class of a primitive's box; any other class itself. */
  public static Class<?> boxed(Class<?> type) {
    return java.lang.invoke.MethodType.methodType(type).wrap().returnType();
  }

  /** A type argument or, for an array, the component; String where a raw type gives none. */
  public Shape argument(int index) {
    return index < arguments.size() ? arguments.get(index) : of(String.class);
  }

  public TypeName name() {
    return new TypeName(raw.getName(), source());
  }

  /** The name of the type without its arguments. */
  public static TypeName erased(Class<?> raw) {
    return of(raw).name();
  }

  private String source() {
    if (raw.isArray()) {
      return argument(0).source() + "[]";
    }
    Class<?> outer = raw.getDeclaringClass();
    String name =
        outer == null ? raw.getSimpleName() : erased(outer).source() + '.' + raw.getSimpleName();
    if (arguments.isEmpty()) {
      return name;
    }
    StringJoiner source = new StringJoiner(", ", name + '<', ">");
    for (Shape argument : arguments) {
      source.add(argument.source());
    }
    return source.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape shape && raw == shape.raw && arguments.equals(shape.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * raw.hashCode() + arguments.hashCode();
  }
}
