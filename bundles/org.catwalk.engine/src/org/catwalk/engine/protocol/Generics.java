package org.catwalk.engine.protocol;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.catwalk.engine.loading.LaneLoader;
import org.eclipse.jdt.annotation.Nullable;

/** Chooses a class for each type variable that the members of one type mention. */
public final class Generics {
  private static final List<Class<?>> CANDIDATES =
      List.of(String.class, Integer.class, DayOfWeek.class);

  private final Map<Type, Shape> chosen = new HashMap<>();

  /** The choices that a type's own arguments, and those of its supertypes, have already made. */
  public Generics(Shape type) {
    bind(type);
  }

  /** The class, with a type argument for each of its parameters. */
  public static Shape instantiate(Class<?> raw) {
    Generics free = new Generics(Shape.of(Object.class));
    return new Shape(raw, free.resolveAll(raw.getTypeParameters()));
  }

  /** The subtype with the arguments that make it a {@code wanted}; null when none do. */
  public static @Nullable Shape specialise(Class<?> subtype, Shape wanted) {
    Shape candidate =
        subtype.getTypeParameters().length == wanted.arguments().size()
            ? new Shape(subtype, wanted.arguments())
            : instantiate(subtype);
    List<Shape> actual = new Generics(candidate).argumentsOf(wanted.raw());
    return wanted.arguments().isEmpty() || actual.equals(wanted.arguments()) ? candidate : null;
  }

  /** Chooses a factory's variables so that it returns the wanted type. */
  public void unify(Type returned, Shape wanted) {
    if (returned instanceof ParameterizedType generic && generic.getRawType() == wanted.raw()) {
      Type[] arguments = generic.getActualTypeArguments();
      for (int i = 0; i < Math.min(arguments.length, wanted.arguments().size()); i++) {
        if (arguments[i] instanceof TypeVariable) {
          chosen.put(arguments[i], wanted.argument(i));
        }
      }
    }
  }

  /** The type arguments that the type gives one of its supertypes. */
  public List<Shape> argumentsOf(Class<?> supertype) {
    return resolveAll(supertype.getTypeParameters());
  }

  public Shape resolve(Type type) {
    if (type instanceof ParameterizedType generic
        && generic.getTypeName().equals("java.lang.Class<?>")) {
      return Shape.of(Class.class);
    } else if (type instanceof ParameterizedType generic) {
      return new Shape(
          (Class<?>) generic.getRawType(), resolveAll(generic.getActualTypeArguments()));
    } else if (type instanceof GenericArrayType array) {
      Shape component = resolve(array.getGenericComponentType());
      return new Shape(component.raw().arrayType(), List.of(component));
    } else if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      return lower.length > 0 ? resolve(lower[0]) : within(wildcard.getUpperBounds());
    } else if (type instanceof TypeVariable<?> variable) {
      if (!chosen.containsKey(variable)) {
        // A bound may mention its own variable.
        chosen.put(variable, Shape.of(erasure(variable)));
        Shape choice = within(variable.getBounds());
        // No class that can be named is within such a bound, so only a wildcard can stand for it.
        boolean unnameable =
            variable.getGenericDeclaration() instanceof Class
                && choice.arguments().contains(Shape.of(choice.raw()));
        chosen.put(variable, unnameable ? new Shape(choice.raw(), List.of(), true) : choice);
      }
      return Objects.requireNonNull(chosen.get(variable));
    }
    return Shape.of((Class<?>) type);
  }

  private List<Shape> resolveAll(Type[] types) {
    List<Shape> shapes = new ArrayList<>();
    for (Type type : types) {
      shapes.add(resolve(type));
    }
    return shapes;
  }

  private Shape within(Type[] bounds) {
    if (!(bounds[0] instanceof TypeVariable)) {
      for (Class<?> candidate : CANDIDATES) {
        if (Arrays.stream(bounds).allMatch(bound -> erasure(bound).isAssignableFrom(candidate))) {
          return Shape.of(candidate);
        }
      }
    }
    // A bound that is one of several, or that mentions its variable, is not itself within them.
    Class<?> first = erasure(bounds[0]);
    boolean recursive =
        bounds[0] instanceof ParameterizedType generic
            && Arrays.stream(generic.getActualTypeArguments())
                .anyMatch(
                    argument ->
                        argument instanceof TypeVariable<?> variable
                            && Arrays.equals(variable.getBounds(), bounds));
    if ((recursive || bounds.length > 1) && first.getClassLoader() instanceof LaneLoader loader) {
      for (Class<?> subtype : loader.program().subtypes(first)) {
        if (subtype.getTypeParameters().length == 0
            && loader.program().isVisible(subtype)
            && Arrays.stream(bounds).allMatch(bound -> erasure(bound).isAssignableFrom(subtype))) {
          return Shape.of(subtype);
        }
      }
    }
    return resolve(bounds[0]);
  }

  private void bind(Shape type) {
    Type[] parameters = type.raw().getTypeParameters();
    for (int i = 0; i < Math.min(parameters.length, type.arguments().size()); i++) {
      chosen.put(parameters[i], type.argument(i));
    }
    Type superclass = type.raw().getGenericSuperclass();
    if (superclass != null) {
      bind(resolve(superclass));
    }
    for (Type implemented : type.raw().getGenericInterfaces()) {
      bind(resolve(implemented));
    }
  }

  private static Class<?> erasure(Type type) {
    if (type instanceof ParameterizedType generic) {
      return (Class<?>) generic.getRawType();
    } else if (type instanceof TypeVariable<?> variable) {
      return erasure(variable.getBounds()[0]);
    } else if (type instanceof GenericArrayType array) {
      return erasure(array.getGenericComponentType()).arrayType();
    }
    return (Class<?>) type;
  }
}
