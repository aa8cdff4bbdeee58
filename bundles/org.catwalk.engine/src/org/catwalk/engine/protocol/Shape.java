package org.catwalk.engine.protocol;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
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

  /** A raw type gets wildcards, and the generic class around an inner one its usual arguments. */
  public TypeName name() {
    if (raw.isArray()) {
      return argument(0).name().array(raw.getName());
    }
    List<TypeName> names = new ArrayList<>();
    for (int i = 0; i < raw.getTypeParameters().length; i++) {
      names.add(i < arguments.size() ? arguments.get(i).name() : TypeName.WILDCARD);
    }
    Class<?> around = Modifier.isStatic(raw.getModifiers()) ? null : raw.getDeclaringClass();
    TypeName outer = around == null ? null : Generics.instantiate(around).name();
    boolean generic = outer != null && (!outer.arguments().isEmpty() || outer.outer() != null);
    return new TypeName(raw.getName(), TypeName.of(raw).name(), names, generic ? outer : null);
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
