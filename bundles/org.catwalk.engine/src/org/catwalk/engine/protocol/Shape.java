package org.catwalk.engine.protocol;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.loading.LaneLoader;
import org.catwalk.engine.sequence.TypeName;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A type in which every variable and wildcard has been replaced by a class.
 *
 * @param wild whether it is only the bound of a wildcard, so that nothing can be passed for it
 */
public record Shape(Class<?> raw, List<Shape> arguments, boolean wild) {
  public Shape(Class<?> raw, List<Shape> arguments) {
    this(raw, arguments, false);
  }

  /** The type of a variable that is declared like this. Nothing is initialised. */
  public static Shape named(TypeName name, ClassLoader loader) {
    List<Shape> arguments =
        name.arguments().stream().map(argument -> named(argument, loader)).toList();
    if (name.isWildcard()) {
      Shape bound = name.name().equals("? extends") ? arguments.get(0) : of(Object.class);
      return new Shape(bound.raw, bound.arguments, true);
    }
    return new Shape(LaneLoader.load(name, loader), arguments);
  }

  /** With each wildcard taken as its bound, as a value that is made for this type may take it. */
  public Shape tamed() {
    return new Shape(raw, arguments.stream().map(Shape::tamed).toList());
  }

  /** Whether any part of it is a wildcard. */
  public boolean hasWildcard() {
    return wild || arguments.stream().anyMatch(Shape::hasWildcard);
  }

  /** Whether an expression of this type can be passed for a parameter. */
  public boolean fits(Shape parameter) {
    return parameter.raw.isAssignableFrom(raw)
        && (parameter.arguments.isEmpty()
            || parameter.arguments.equals(
                raw.isArray() ? arguments : new Generics(this).argumentsOf(parameter.raw)));
  }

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
      names.add(i < arguments.size() ? arguments.get(i).asArgument() : TypeName.WILDCARD);
    }
    Class<?> around = Modifier.isStatic(raw.getModifiers()) ? null : raw.getDeclaringClass();
    TypeName outer = around == null ? null : Generics.instantiate(around).name();
    boolean generic = outer != null && (!outer.arguments().isEmpty() || outer.outer() != null);
    return new TypeName(raw.getName(), TypeName.of(raw).name(), names, generic ? outer : null);
  }

  /** Its name between angle brackets. */
  TypeName asArgument() {
    return !wild
        ? name()
        : raw == Object.class
            ? TypeName.WILDCARD
            : new TypeName("?", "? extends", List.of(name()), null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape shape
        && raw == shape.raw
        && wild == shape.wild
        && arguments.equals(shape.arguments);
  }

  @Override
  public int hashCode() {
    return 31 * raw.hashCode() + arguments.hashCode();
  }
}
