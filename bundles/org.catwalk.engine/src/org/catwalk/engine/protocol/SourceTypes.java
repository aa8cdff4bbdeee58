package org.catwalk.engine.protocol;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.TypeName;

/** Names types as the source of a test must. */
final class SourceTypes {
  private final Program program;
  private final Generics generics;

  SourceTypes(Program program, Generics generics) {
    this.program = program;
    this.generics = generics;
  }

  /** With its variables replaced, and a wildcard for each argument that a raw type lacks. */
  TypeName name(java.lang.reflect.Type type) {
    if (type instanceof WildcardType wildcard) {
      boolean lower = wildcard.getLowerBounds().length > 0;
      TypeName bound = name((lower ? wildcard.getLowerBounds() : wildcard.getUpperBounds())[0]);
      return bound.binary().equals("java.lang.Object") && !lower
          ? TypeName.WILDCARD
          : new TypeName("?", lower ? "? super" : "? extends", List.of(bound), null);
    }
    Shape shape = generics.resolve(type);
    TypeName plain = shape.name();
    List<TypeName> arguments = new ArrayList<>();
    if (type instanceof GenericArrayType array) {
      return name(array.getGenericComponentType()).array(plain.binary());
    } else if (type instanceof Class<?> raw && raw.isArray()) {
      return name(raw.getComponentType()).array(plain.binary());
    } else if (type instanceof ParameterizedType generic) {
      for (java.lang.reflect.Type argument : generic.getActualTypeArguments()) {
        Shape resolved = generics.resolve(argument);
        arguments.add(
            !program.isVisible(resolved.raw())
                    || resolved.wild() && argument instanceof WildcardType
                ? TypeName.WILDCARD
                : resolved.wild() ? resolved.asArgument() : name(argument));
      }
    } else {
      return plain;
    }
    return new TypeName(plain.binary(), plain.name(), arguments, plain.outer());
  }

  /** The type itself if a test can name it, or else the nearest supertype that it can. */
  TypeName declarable(java.lang.reflect.Type type) {
    Shape shape = generics.resolve(type);
    if (program.isVisible(shape.raw())) {
      return name(type);
    } else if (shape.raw().isArray()) {
      return TypeName.of(Object.class);
    }
    SourceTypes above = new SourceTypes(program, new Generics(shape));
    java.lang.reflect.Type superclass = shape.raw().getGenericSuperclass();
    if (superclass == null || superclass == Object.class) {
      for (java.lang.reflect.Type implemented : shape.raw().getGenericInterfaces()) {
        if (program.isVisible(above.generics.resolve(implemented).raw())) {
          return above.name(implemented);
        }
      }
    }
    return superclass == null || shape.raw().isEnum()
        ? TypeName.of(Object.class)
        : above.declarable(superclass);
  }
}
