package org.catwalk.engine.wire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** How one of the engine's records is taken apart and put together. */
record RecordForm(List<Method> accessors, Constructor<?> constructor) {
  private static final ClassValue<RecordForm> FORMS =
      new ClassValue<>() {
        @Override
        protected RecordForm computeValue(@Nullable Class<?> type) {
          return read(Objects.requireNonNull(type));
        }
      };

  static RecordForm of(Class<?> type) {
    return FORMS.get(type);
  }

  private static RecordForm read(Class<?> type) {
    RecordComponent[] components = type.getRecordComponents();
    List<Method> accessors = new ArrayList<>();
    Class<?>[] types = new Class<?>[components.length];
    for (int i = 0; i < components.length; i++) {
      accessors.add(components[i].getAccessor());
      types[i] = components[i].getType();
    }
    try {
      return new RecordForm(accessors, type.getConstructor(types));
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " is not public", e);
    }
  }
}
