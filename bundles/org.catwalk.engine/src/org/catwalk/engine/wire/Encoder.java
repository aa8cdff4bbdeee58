package org.catwalk.engine.wire;

import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** Writes primitives, strings, lists, maps and the engine's own enums and records. */
public final class Encoder {
  private final ByteSink out;
  private final Map<Object, Integer> written = new IdentityHashMap<>();

  public Encoder(ByteSink out) {
    this.out = out;
  }

  public void write(@Nullable Object value) {
    if (value == null) {
      out.put(Tag.NULL.ordinal());
    } else if (written.containsKey(value)) {
      number(Tag.AGAIN, written.getOrDefault(value, 0));
    } else if (value instanceof String text) {
      out.put(Tag.STRING.ordinal());
      out.putString(text);
      written.put(value, written.size());
    } else if (value instanceof Record) {
      writeRecord(value);
      written.put(value, written.size());
    } else if (value instanceof List<?> list) {
      number(Tag.LIST, list.size());
      for (Object element : list) {
        write(element);
      }
    } else if (value instanceof Map<?, ?> map) {
      number(Tag.MAP, map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(entry.getKey());
        write(entry.getValue());
      }
    } else if (value instanceof Enum<?> constant) {
      number(Tag.ENUM, constant.ordinal());
      write(constant.getDeclaringClass().getName());
    } else {
      writeScalar(value);
    }
  }

  private void writeRecord(Object record) {
    out.put(Tag.RECORD.ordinal());
    write(record.getClass().getName());
    try {
      for (Method accessor : RecordForm.of(record.getClass()).accessors()) {
        write(accessor.invoke(record));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void writeScalar(Object value) {
    if (value instanceof Integer number) {
      number(Tag.INT, number);
    } else if (value instanceof Boolean flag) {
      number(Tag.BOOLEAN, flag ? 1 : 0);
    } else if (value instanceof Long number) {
      number(Tag.LONG, number);
    } else if (value instanceof Double number) {
      number(Tag.DOUBLE, Double.doubleToRawLongBits(number));
    } else if (value instanceof Float number) {
      number(Tag.FLOAT, Float.floatToRawIntBits(number));
    } else if (value instanceof Character letter) {
      number(Tag.CHAR, letter);
    } else if (value instanceof Byte number) {
      number(Tag.BYTE, number);
    } else if (value instanceof Short number) {
      number(Tag.SHORT, number);
    } else {
      out.put(Tag.BIG_INTEGER.ordinal());
      out.putString(((BigInteger) value).toString());
    }
  }

  private void number(Tag tag, long number) {
    out.put(tag.ordinal());
    out.putSigned(number);
  }
}
