package org.catwalk.engine.observe;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.inputs.Recipes;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Turns results into values that are equal to them, and so can be written down and compared. */
public final class Results {
  private static final int DEEPEST = 3;

  private static final Set<Class<?>> PARSED =
      Set.of(
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          Instant.class,
          Duration.class,
          Period.class,
          ZonedDateTime.class,
          OffsetDateTime.class,
          OffsetTime.class,
          YearMonth.class,
          MonthDay.class);

  private final Program program;
  private final Recipes recipes;
  private final int mostElements;
  private final int longestText;
  private final Map<Object, Value> constants = new IdentityHashMap<>();
  private Function<Object, @Nullable Value> known = object -> null;

  /** A result with more elements or characters than these has no value. */
  public Results(Program program, int mostElements, int longestText) {
    this.program = program;
    this.mostElements = mostElements;
    this.longestText = longestText;
    recipes = new Recipes(program);
  }

  /**
   * A value that equals the result or, for an array, has equal elements; null when there is none.
   * Sets and maps are sorted. A collection that wraps one of the user's runs the user's code.
   *
   * @param names gives the value of an object that the sequence already has a name for
   */
  public @Nullable Value of(@Nullable Object result, Function<Object, @Nullable Value> names) {
    known = names;
    return value(result, 0, true);
  }

  /** Arrays are compared by their elements only inside other arrays. */
  private @Nullable Value value(@Nullable Object result, int depth, boolean mayBeArray) {
    if (result == null) {
      return new Value.Null();
    } else if (Literals.exists(result)) {
      return result instanceof String text && text.length() > longestText
          ? null
          : new Value.Literal(result);
    } else if (result instanceof Enum<?> constant) {
      Class<?> type = constant.getDeclaringClass();
      return constants.containsKey(constant) || program.isVisible(type)
          ? constants.computeIfAbsent(constant, key -> recipes.constant(type, constant.name()))
          : null;
    } else if (depth > DEEPEST) {
      return null;
    } else if (result.getClass().isArray() && mayBeArray) {
      return array(result, depth);
    }
    Value value = null;
    if (result.getClass().getClassLoader() == null) {
      value = scalar(result);
      value = value != null ? value : container(result, depth);
    }
    value = value != null || depth == 0 ? value : known.apply(result);
    return value == null && result instanceof Record ? record(result, depth) : value;
  }

  private @Nullable Value array(Object array, int depth) {
    int length = Array.getLength(array);
    Class<?> component = Objects.requireNonNull(array.getClass().getComponentType());
    List<Value> elements =
        length > mostElements
            ? null
            : all(
                IntStream.range(0, length).mapToObj(i -> Array.get(array, i)).toList(),
                depth,
                true);
    boolean plain = program.isVisible(component) && component.getTypeParameters().length == 0;
    return elements == null
        ? null
        : new Value.ArrayOf(TypeName.of(plain ? component : Object.class), elements);
  }

  private @Nullable List<Value> all(Iterable<?> objects, int depth, boolean mayBeArrays) {
    List<Value> values = new ArrayList<>();
    for (Object object : objects) {
      Value value = values.size() == mostElements ? null : value(object, depth + 1, mayBeArrays);
      if (value == null) {
        return null;
      }
      values.add(value);
    }
    return values;
  }

  private @Nullable Value scalar(Object result) {
    Class<?> type = result.getClass();
    if (result instanceof BigInteger number && number.bitLength() < Long.SIZE) {
      return Recipes.made(recipes.method(type, "valueOf", long.class), number.longValue());
    } else if (result instanceof BigInteger number && number.bitLength() / 3 < longestText
        || result instanceof BigDecimal decimal
            && decimal.unscaledValue().bitLength() / 3 < longestText) {
      return Recipes.made(recipes.constructor(type, String.class), result.toString());
    } else if (PARSED.contains(type)) {
      return Recipes.made(recipes.method(type, "parse", CharSequence.class), result.toString());
    } else if (type == Date.class) {
      return Recipes.made(recipes.constructor(type, long.class), ((Date) result).getTime());
    } else if (result instanceof Class<?> named) {
      return program.isVisible(named) ? new Value.ClassOf(TypeName.of(named)) : null;
    }
    Member factory =
        result instanceof UUID
            ? recipes.method(type, "fromString", String.class)
            : result instanceof java.net.URI
                ? recipes.method(type, "create", String.class)
                : result instanceof Currency
                    ? recipes.method(type, "getInstance", String.class)
                    : result instanceof ZoneId
                        ? recipes.method(ZoneId.class, "of", String.class)
                        : result instanceof Charset
                            ? recipes.method(Charset.class, "forName", String.class)
                            : null;
    return factory == null ? null : Recipes.made(factory, result.toString());
  }

  private @Nullable Value container(Object result, int depth) {
    if (result instanceof Optional<?> optional) {
      Value content = optional.isEmpty() ? null : value(optional.get(), depth + 1, false);
      return optional.isEmpty()
          ? Recipes.made(recipes.method(Optional.class, "empty"))
          : content == null
              ? null
              : Recipes.made(recipes.method(Optional.class, "of", Object.class), content);
    } else if (result instanceof Map<?, ?> map && !(result instanceof IdentityHashMap)) {
      return map(map, depth);
    } else if (!(result instanceof List || result instanceof Set)) {
      return null;
    }
    List<Value> elements = all((Collection<?>) result, depth, false);
    if (elements == null) {
      return null;
    } else if (result instanceof List) {
      return recipes.list(elements);
    }
    return Recipes.made(
        recipes.constructor(HashSet.class, Collection.class), recipes.list(sorted(elements)));
  }

  private @Nullable Value map(Map<?, ?> map, int depth) {
    List<Value> keys = all(map.keySet(), depth, false);
    List<Value> values = all(map.values(), depth, false);
    if (keys == null
        || values == null
        || keys.contains(new Value.Null())
        || values.contains(new Value.Null())) {
      return null;
    }
    List<Value> entries = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      entries.add(recipes.entry(keys.get(i), values.get(i)));
    }
    return Recipes.made(
        recipes.constructor(HashMap.class, Map.class), recipes.map(sorted(entries)));
  }

  private static List<Value> sorted(List<Value> values) {
    values.sort(Comparator.comparing(JavaText::of));
    return values;
  }

  /** Not the class under test, which a test must not trust to say what it expects. */
  private @Nullable Value record(Object record, int depth) {
    Class<?> type = record.getClass();
    RecordComponent[] components = type.getRecordComponents();
    try {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      // Only the compiler's own equals is final.
      if (program.target().equals(type.getName())
          || type.getTypeParameters().length > 0
          || !program.isVisible(type)
          || !program.isVisible(canonical.getModifiers(), type)
          || !Modifier.isFinal(type.getMethod("equals", Object.class).getModifiers())) {
        return null;
      }
      List<@Nullable Object> parts = new ArrayList<>();
      for (RecordComponent component : components) {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        parts.add(field.get(record));
      }
      List<Value> arguments = all(parts, depth, false);
      return arguments == null ? null : new Value.Made(recipes.of(canonical), arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("every record has these members", e);
    }
  }
}
