package org.catwalk.engine.wire;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads what an {@link Encoder} wrote. It makes no class but the engine's own enums and records.
 */
public final class Decoder {
  private static final Tag[] TAGS = Tag.values();

  private final ByteSource in;
  private final List<Object> read = new ArrayList<>();
  private final Map<String, Class<?>> types = new HashMap<>();

  public Decoder(ByteSource in) {
    this.in = in;
  }

  public <T> T read(Class<T> type) {
    return type.cast(Objects.requireNonNull(read()));
  }

  private @Nullable Object read() {
    return switch (TAGS[in.get()]) {
      case NULL -> null;
      case BOOLEAN -> Boolean.valueOf(in.getSigned() != 0);
      case BYTE -> Byte.valueOf((byte) in.getSigned());
      case SHORT -> Short.valueOf((short) in.getSigned());
      case CHAR -> Character.valueOf((char) in.getSigned());
      case INT -> Integer.valueOf((int) in.getSigned());
      case LONG -> Long.valueOf(in.getSigned());
      case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) in.getSigned()));
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(in.getSigned()));
      case BIG_INTEGER -> new BigInteger(in.getString());
      case STRING -> remember(in.getString());
      case LIST -> readList();
      case MAP -> readMap();
      case ENUM -> readEnum();
      case RECORD -> remember(readRecord());
      case AGAIN -> read.get((int) in.getSigned());
    };
  }

  private Object remember(Object value) {
    read.add(value);
    return value;
  }

  private List<Object> readList() {
    List<Object> list = new ArrayList<>();
    for (long left = in.getSigned(); left > 0; left--) {
      list.add(read(Object.class));
    }
    return List.copyOf(list);
  }

  private Map<Object, Object> readMap() {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (long left = in.getSigned(); left > 0; left--) {
      map.put(read(Object.class), read(Object.class));
    }
    return Collections.unmodifiableMap(map);
  }

  private Object readEnum() {
    int ordinal = (int) in.getSigned();
    Object[] constants = readType().getEnumConstants();
    return Objects.requireNonNull(constants)[ordinal];
  }

  private Object readRecord() {
    RecordForm form = RecordForm.of(readType());
    @Nullable Object[] components = new Object[form.accessors().size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = read();
    }
    try {
      return Objects.requireNonNull(form.constructor().newInstance(components));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Class<?> readType() {
    return types.computeIfAbsent(read(String.class), Decoder::engineType);
  }

  private static Class<?> engineType(String name) {
    try {
      if (name.startsWith("org.catwalk.engine.")) {
        return Class.forName(name, false, Decoder.class.getClassLoader());
      }
      throw new ClassNotFoundException(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("no type of the wire format", e);
    }
  }
}
