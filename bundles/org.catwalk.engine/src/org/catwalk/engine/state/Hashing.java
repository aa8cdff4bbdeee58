package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.nio.CharBuffer;
import java.util.TimeZone;
import java.util.regex.Pattern;

/** Hashes of 64 bits: among ten million states, two share one about three times in a million. */
public final class Hashing {
  private Hashing() {}

  public static long mix(long hash, long value) {
    long mixed = (hash + 0x9E3779B97F4A7C15L ^ value) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 32) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 29;
  }

  public static long of(CharSequence text) {
    long hash = mix(0, text.length());
    long four = 0;
    for (int i = 0; i < text.length(); i++) {
      four = four << 16 | text.charAt(i);
      if ((i & 3) == 3) {
        hash = mix(hash, four);
      }
    }
    return mix(hash, four);
  }

  static long ofPrimitives(Object array) {
    long hash = mix(0, Array.getLength(array));
    if (array instanceof int[] ints) {
      for (int element : ints) {
        hash = mix(hash, element);
      }
    } else if (array instanceof byte[] bytes) {
      for (byte element : bytes) {
        hash = mix(hash, element);
      }
    } else if (array instanceof long[] longs) {
      for (long element : longs) {
        hash = mix(hash, element);
      }
    } else if (array instanceof double[] doubles) {
      for (double element : doubles) {
        hash = mix(hash, Double.doubleToLongBits(element));
      }
    } else if (array instanceof char[] chars) {
      hash = of(CharBuffer.wrap(chars));
    } else if (array instanceof boolean[] flags) {
      for (boolean element : flags) {
        hash = mix(hash, element ? 1 : 0);
      }
    } else {
      for (int i = Array.getLength(array) - 1; i >= 0; i--) {
        hash = mix(hash, Double.doubleToLongBits(Array.getDouble(array, i)));
      }
    }
    return hash;
  }

  /** For an object whose nature is VALUE. */
  static long ofValue(Object value) {
    if (value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte) {
      return ((Number) value).longValue();
    } else if (value instanceof String text) {
      return of(text);
    } else if (value instanceof Double || value instanceof Float) {
      return Double.doubleToLongBits(((Number) value).doubleValue());
    } else if (value instanceof Boolean || value instanceof Character) {
      return value.hashCode();
    } else if (value instanceof Enum<?> constant) {
      return constant.ordinal();
    } else if (value instanceof Pattern pattern) {
      return mix(of(pattern.pattern()), pattern.flags());
    }
    return of(value instanceof TimeZone zone ? zone.getID() : value.toString());
  }
}
