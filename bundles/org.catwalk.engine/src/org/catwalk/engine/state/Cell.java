package org.catwalk.engine.state;

import java.lang.reflect.Field;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** A variable that is no field of an object. */
sealed interface Cell {
  @Nullable
  Object get();

  void set(@Nullable Object value);

  /** Whether it holds this value now. */
  default boolean holds(@Nullable Object value) {
    return get() == value;
  }

  /** A static field that has been made accessible. */
  record Static(Field field) implements Cell {
    @Override
    public @Nullable Object get() {
      try {
        return field.get(null);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void set(@Nullable Object value) {
      try {
        field.set(null, value);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public boolean holds(@Nullable Object value) {
      return field.getType().isPrimitive() ? Objects.equals(get(), value) : get() == value;
    }
  }

  /** The current thread's value of a thread-local variable. */
  record Local(ThreadLocal<?> variable) implements Cell {
    @Override
    public @Nullable Object get() {
      try {
        return variable.get();
      } catch (RuntimeException e) {
        // Its initial value is the user's code, which will throw again when the user asks.
        return null;
      }
    }

    @Override
    @SuppressWarnings("unchecked") // It gets back only what it held.
    public void set(@Nullable Object value) {
      ((ThreadLocal<@Nullable Object>) variable).set(value);
    }
  }
}
