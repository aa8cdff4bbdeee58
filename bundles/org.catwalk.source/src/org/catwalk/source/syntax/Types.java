package org.catwalk.source.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.catwalk.engine.sequence.TypeName;

/** Names and facts of types that are known without loading them. */
public final class Types {
  private static final Map<String, TypeName> BOXES =
      Map.of(
          "boolean", TypeName.of(Boolean.class),
          "byte", TypeName.of(Byte.class),
          "short", TypeName.of(Short.class),
          "char", TypeName.of(Character.class),
          "int", TypeName.of(Integer.class),
          "long", TypeName.of(Long.class),
          "float", TypeName.of(Float.class),
          "double", TypeName.of(Double.class),
          "void", TypeName.of(Void.class));

  private Types() {}

  /** A top-level class. */
  public static TypeName named(String qualified) {
    return new TypeName(
        qualified, qualified.substring(qualified.lastIndexOf('.') + 1), List.of(), null);
  }

  public static TypeName arrayOf(TypeName component) {
    String binary = component.binary();
    int primitive = List.of("boolean", "long").indexOf(binary);
    String code =
        component.isArray()
            ? binary
            : !isPrimitive(component)
                ? "L" + binary + ";"
                : primitive >= 0
                    ? "ZJ".substring(primitive, primitive + 1)
                    : binary.substring(0, 1).toUpperCase(Locale.ROOT);
    return component.array("[" + code);
  }

  public static String qualified(String packageName, String name) {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  public static boolean isPrimitive(TypeName type) {
    return BOXES.containsKey(type.binary());
  }

  /** Any type but a primitive is its own box. */
  public static TypeName boxed(TypeName type) {
    return BOXES.getOrDefault(type.binary(), type);
  }

  public static boolean isBox(TypeName type) {
    return BOXES.containsValue(type);
  }

  public static boolean is(TypeName type, Class<?> erasure) {
    return type.binary().equals(erasure.getName());
  }

  /** The narrowest of Exception and Throwable that is sure to hold this type. */
  public static TypeName catching(TypeName thrown) {
    return TypeName.of(thrown.name().endsWith("Exception") ? Exception.class : Throwable.class);
  }
}
