package org.catwalk.engine.state;

import java.io.File;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.catwalk.engine.probe.StandIn;
import org.eclipse.jdt.annotation.Nullable;

/** How objects of a class take part in a state. */
public enum Nature {
  /** Immutable, and equal to any other with the same text. */
  VALUE,
  /** Told apart by class alone, and never restored: a logger, a class loader. */
  OPAQUE,
  /** Opaque, but a call may change what it does next: a thread, an executor. */
  ACTIVE,
  /** Its fields hold all there is to it. */
  PLAIN,
  /** One of the JDK's that may hold state outside the heap, or share some with the whole JVM. */
  FOREIGN,
  THREAD_LOCAL,
  PRIMITIVE_ARRAY,
  OBJECT_ARRAY;

  private static final List<Class<?>> VALUES =
      List.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class,
          MathContext.class,
          Class.class,
          Locale.class,
          Charset.class,
          UUID.class,
          Currency.class,
          TimeZone.class,
          Pattern.class,
          File.class,
          Path.class,
          URI.class,
          URL.class,
          Enum.class,
          Throwable.class);

  private static final List<String> OPAQUES =
      List.of(
          "java.util.logging.Logger",
          "java.util.logging.Level",
          "java.lang.System$Logger",
          "org.slf4j.Logger",
          "org.apache.logging.log4j.Logger",
          "org.apache.log4j.Category",
          "org.apache.commons.logging.Log",
          "org.jboss.logging.Logger",
          "java.lang.ClassLoader",
          "java.lang.Module",
          "java.lang.ThreadGroup",
          "java.lang.reflect.AccessibleObject",
          "java.lang.reflect.Type",
          "java.lang.invoke.",
          "java.lang.ref.ReferenceQueue",
          "java.io.PrintStream",
          "java.io.FileDescriptor",
          "java.nio.ByteOrder",
          "java.security.Provider",
          "java.security.SecureRandom",
          "java.util.ResourceBundle",
          "java.util.concurrent.ThreadLocalRandom",
          "java.time.format.DateTimeFormatter",
          "java.time.zone.",
          "java.text.DateFormatSymbols",
          "jdk.internal.ref.",
          "jdk.internal.misc.InternalLock",
          "sun.util.locale.",
          "org.catwalk.engine.hooks.");

  private static final List<String> ACTIVES =
      List.of("java.lang.Thread", "java.util.Timer", "java.util.concurrent.ExecutorService");

  private static final List<String> PLAIN_PREFIXES =
      List.of(
          "java.util.",
          "java.text.",
          "java.lang.Object",
          "java.lang.String",
          "java.lang.ref.",
          "java.io.ByteArray",
          "java.io.CharArray",
          "java.io.String",
          "java.io.Buffered",
          "java.io.Data",
          "java.io.Pushback",
          "java.io.PrintWriter",
          "java.nio.Heap",
          "java.beans.",
          "sun.util.calendar.");

  private static final List<String> FOREIGN_PREFIXES =
      List.of("java.util.zip.", "java.util.jar.", "java.util.prefs.", "java.util.ServiceLoader");

  static Nature of(Class<?> type) {
    if (type.isArray()) {
      return type.getComponentType().isPrimitive() ? PRIMITIVE_ARRAY : OBJECT_ARRAY;
    }
    String name = type.getName();
    boolean jdk = isJdk(type);
    if (StandIn.class.isAssignableFrom(type)
        || jdk
            && (name.startsWith("java.time.") && !name.startsWith("java.time.format.")
                || isAny(type, VALUES))) {
      return VALUE;
    } else if (ThreadLocal.class.isAssignableFrom(type)) {
      return THREAD_LOCAL;
    } else if (type.getClassLoader() == Nature.class.getClassLoader()
        || descends(type, ancestor -> startsWithAny(ancestor, OPAQUES))) {
      return OPAQUE;
    } else if (descends(type, ACTIVES::contains)) {
      return jdk ? ACTIVE : FOREIGN;
    }
    Class<?> base = type.isInterface() ? Object.class : type;
    while (!isJdk(base)) {
      base = Objects.requireNonNull(base.getSuperclass());
    }
    boolean plain =
        base.isHidden()
            || base != type
                && (Modifier.isAbstract(base.getModifiers())
                    || Throwable.class.isAssignableFrom(base))
            || startsWithAny(base.getName(), PLAIN_PREFIXES)
                && !startsWithAny(base.getName(), FOREIGN_PREFIXES);
    return plain ? PLAIN : FOREIGN;
  }

  public static boolean isValue(Class<?> type) {
    return of(type) == VALUE;
  }

  /** False for the JDK's classes whose constructors open, start or connect something. */
  public static boolean isSafeToBuild(Class<?> type) {
    return !isJdk(type)
        || of(type) == PLAIN
        || type.isEnum()
        || Throwable.class.isAssignableFrom(type);
  }

  public static boolean isJdk(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
  }

  private static boolean isAny(Class<?> type, List<Class<?>> supertypes) {
    for (Class<?> supertype : supertypes) {
      if (supertype.isAssignableFrom(type)) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWithAny(String name, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the name of the type, or of any of its supertypes, passes a test. */
  public static boolean descends(@Nullable Class<?> type, Predicate<String> from) {
    if (type == null) {
      return false;
    }
    for (Class<?> implemented : type.getInterfaces()) {
      if (descends(implemented, from)) {
        return true;
      }
    }
    return from.test(type.getName()) || descends(type.getSuperclass(), from);
  }
}
