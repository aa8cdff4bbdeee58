package org.catwalk.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** An object graph written out as a flat list, so that equal states give equal lists. */
final class Snapshot {
  private static final Map<Class<?>, List<Field>> FIELDS = new ConcurrentHashMap<>();

  private record Shared(int number) {}

  private final Map<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Object> tokens = new ArrayList<>();

  private Snapshot() {}

  static List<Object> of(Object subject) throws IllegalAccessException {
    Snapshot snapshot = new Snapshot();
    snapshot.add(subject);
    return snapshot.tokens;
  }

  private void add(@Nullable Object value) throws IllegalAccessException {
    if (value == null || isValue(value)) {
      tokens.add(value);
    } else if (numbers.containsKey(value)) {
      tokens.add(new Shared(numbers.get(value)));
    } else {
      numbers.put(value, numbers.size());
      tokens.add(value.getClass());
      addParts(value);
    }
  }

  private static boolean isValue(Object value) {
    return value instanceof Number
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum<?>;
  }

  private void addParts(Object value) throws IllegalAccessException {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      int length = Array.getLength(value);
      tokens.add(length);
      for (int i = 0; i < length; i++) {
        add(Array.get(value, i));
      }
    } else if (type.getClassLoader() != null) {
      for (Field field : FIELDS.computeIfAbsent(type, Snapshot::fieldsOf)) {
        add(field.get(value));
      }
    } else if (value instanceof Map<?, ?> map) {
      addAll(map.keySet());
      addAll(map.values());
    } else if (value instanceof Collection<?> elements) {
      addAll(elements);
    } else if (value instanceof StringBuilder text) {
      tokens.add(text.toString());
    } else {
      throw new IllegalArgumentException("The plain explorer cannot read a " + type.getName());
    }
  }

  private void addAll(Collection<?> elements) throws IllegalAccessException {
    tokens.add(elements.size());
    for (Object element : elements) {
      add(element);
    }
  }

  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .toList();
    fields.forEach(field -> field.setAccessible(true));
    return fields;
  }
}
