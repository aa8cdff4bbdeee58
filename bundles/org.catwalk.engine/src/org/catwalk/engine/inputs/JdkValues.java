package org.catwalk.engine.inputs;

import static org.catwalk.engine.inputs.Recipes.each;
import static org.catwalk.engine.inputs.Recipes.made;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;

/** Values for the JDK's types that hold no other type of the user's choosing. */
final class JdkValues {
  /** An abstract type, such as Number or Reader, gets the first of these that it accepts. */
  private static final List<Class<?>> STAND_INS =
      List.of(
          String.class,
          Integer.class,
          StringBuilder.class,
          StringReader.class,
          StringWriter.class,
          ByteArrayInputStream.class,
          ByteArrayOutputStream.class,
          DataInputStream.class,
          DataOutputStream.class,
          LocalDate.class,
          Duration.class,
          GregorianCalendar.class,
          Random.class);

  private static final List<Class<?>> ANY_CLASSES =
      List.of(
          String.class,
          Integer.class,
          int.class,
          Object.class,
          List.class,
          String[].class,
          DayOfWeek.class,
          Map.Entry.class,
          long.class,
          double.class,
          boolean.class,
          void.class);

  private final Recipes recipes;
  private final Scalars scalars;

  JdkValues(Recipes recipes, Scalars scalars) {
    this.recipes = recipes;
    this.scalars = scalars;
  }

  List<Value> of(Shape type) {
    Class<?> raw = type.raw();
    if (raw == Object.class) {
      List<Value> values = Scalars.literals(List.of("a", "b", "c", "", 1, 2));
      values.add(made(recipes.constructor(Object.class)));
      return values;
    } else if (raw == Class.class) {
      List<Class<?>> classes =
          type.arguments().isEmpty() ? ANY_CLASSES : List.of(type.argument(0).raw());
      return classes.stream().<Value>map(named -> new Value.ClassOf(TypeName.of(named))).toList();
    } else if (raw == Comparable.class && type.argument(0).raw() != String.class) {
      return scalars.of(type.argument(0).raw());
    }
    List<Value> values = exactly(raw);
    for (int i = 0;
        values.isEmpty() && Modifier.isAbstract(raw.getModifiers()) && i < STAND_INS.size();
        i++) {
      values = raw.isAssignableFrom(STAND_INS.get(i)) ? exactly(STAND_INS.get(i)) : values;
    }
    return values;
  }

  private List<Value> exactly(Class<?> raw) {
    if (raw.getName().startsWith("java.time.")) {
      return new Times(recipes, scalars).of(raw);
    }
    return switch (raw.getName()) {
      case "java.math.BigInteger" ->
          each(recipes.method(raw, "valueOf", long.class), scalars.of(Long.class));
      case "java.math.BigDecimal" -> decimals();
      case "java.math.MathContext" ->
          List.of(recipes.constant(raw, "DECIMAL32"), recipes.constant(raw, "UNLIMITED"));
      case "java.lang.StringBuilder", "java.lang.StringBuffer", "java.io.StringReader" ->
          each(recipes.constructor(raw, String.class), scalars.of(String.class));
      case "java.io.StringWriter", "java.io.ByteArrayOutputStream" ->
          List.of(made(recipes.constructor(raw)));
      case "java.io.BufferedReader" -> wrap(raw, Reader.class, StringReader.class);
      case "java.io.BufferedWriter", "java.io.PrintWriter" ->
          wrap(raw, Writer.class, StringWriter.class);
      case "java.io.DataInputStream", "java.io.BufferedInputStream" ->
          wrap(raw, InputStream.class, ByteArrayInputStream.class);
      case "java.io.DataOutputStream", "java.io.PrintStream" ->
          wrap(raw, OutputStream.class, ByteArrayOutputStream.class);
      case "java.io.ByteArrayInputStream" -> each(recipes.constructor(raw, byte[].class), bytes());
      case "java.nio.ByteBuffer" -> each(recipes.method(raw, "wrap", byte[].class), bytes());
      case "java.nio.CharBuffer" ->
          each(recipes.method(raw, "wrap", CharSequence.class), scalars.of(String.class));
      case "java.util.Scanner" ->
          each(recipes.constructor(raw, String.class), scalars.of(String.class));
      case "java.io.File" -> each(recipes.constructor(raw, String.class), List.of("a", "b", "a/b"));
      case "java.nio.file.Path" -> each(recipes.method(File.class, "toPath"), exactly(File.class));
      case "java.net.URI" ->
          each(recipes.method(raw, "create", String.class), List.of("a", "b", "file:/a"));
      case "java.nio.charset.Charset" ->
          List.of(
              recipes.constant(StandardCharsets.class, "UTF_8"),
              recipes.constant(StandardCharsets.class, "US_ASCII"));
      case "java.util.Locale" ->
          List.of(
              recipes.constant(raw, "US"),
              recipes.constant(raw, "GERMANY"),
              recipes.constant(raw, "ROOT"));
      case "java.util.Currency" ->
          each(recipes.method(raw, "getInstance", String.class), List.of("USD", "EUR", "JPY"));
      case "java.util.TimeZone" ->
          each(
              recipes.method(raw, "getTimeZone", String.class),
              List.of("UTC", "GMT+01:00", "GMT-05:30"));
      case "java.util.Date" ->
          each(
              recipes.constructor(raw, long.class),
              List.of(0L, 86_400_000L, -1L, 1_577_880_000_000L, 4_102_444_800_000L));
      case "java.util.GregorianCalendar" ->
          each(recipes.method(raw, "from", ZonedDateTime.class), exactly(ZonedDateTime.class));
      case "java.util.UUID" ->
          LongStream.of(1, 2, 3)
              .mapToObj(low -> made(recipes.constructor(raw, long.class, long.class), 0L, low))
              .toList();
      case "java.util.Random" -> each(recipes.constructor(raw, long.class), List.of(1L, 2L, 3L));
      case "java.util.regex.Pattern" ->
          each(recipes.method(raw, "compile", String.class), List.of("a", "b", ".*"));
      default -> scalars.of(raw);
    };
  }

  private List<Value> decimals() {
    List<Value> values =
        each(recipes.method(BigDecimal.class, "valueOf", long.class), scalars.of(Long.class));
    values.addAll(
        each(recipes.method(BigDecimal.class, "valueOf", double.class), List.of(0.5, 0.01)));
    return values;
  }

  private List<Value> wrap(Class<?> wrapper, Class<?> parameter, Class<?> inner) {
    return each(recipes.constructor(wrapper, parameter), exactly(inner));
  }

  private List<Value> bytes() {
    return Containers.arrays(TypeName.of(byte.class), scalars.of(Byte.class), scalars.lengths());
  }
}
