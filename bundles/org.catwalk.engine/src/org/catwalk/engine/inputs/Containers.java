package org.catwalk.engine.inputs;

import static org.catwalk.engine.inputs.Recipes.each;
import static org.catwalk.engine.inputs.Recipes.made;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;

/** Values for arrays, and for the JDK's types that hold elements. */
record Containers(Recipes recipes, List<Integer> lengths) {
  /** An abstract type gets the first of these that it accepts. */
  private static final List<Class<?>> IMPLEMENTATIONS =
      List.of(
          ArrayList.class,
          LinkedHashSet.class,
          TreeSet.class,
          ArrayDeque.class,
          LinkedBlockingQueue.class,
          java.util.concurrent.LinkedBlockingDeque.class,
          HashMap.class,
          TreeMap.class,
          ConcurrentHashMap.class);

  /** Objects cost more to build than primitives, and make longer statements. */
  private static final int MOST_OBJECTS = 13;

  List<Value> of(Shape type, Function<Shape, List<Value>> parts) {
    Class<?> raw = type.raw();
    Shape element = type.argument(0);
    if (raw.isArray()) {
      List<Integer> sizes = element.raw().isPrimitive() ? lengths : shortLengths();
      return arrays(TypeName.of(element.raw()), parts.apply(element), sizes);
    }
    return switch (raw.getName()) {
      case "java.util.Optional" -> optionals(raw, Object.class, parts.apply(element));
      case "java.util.OptionalInt" -> optionals(raw, int.class, parts.apply(Shape.of(int.class)));
      case "java.util.OptionalLong" ->
          optionals(raw, long.class, parts.apply(Shape.of(long.class)));
      case "java.util.OptionalDouble" ->
          optionals(raw, double.class, parts.apply(Shape.of(double.class)));
      case "java.util.Iterator" ->
          each(recipes.method(List.class, "iterator"), lists(parts.apply(element)));
      case "java.util.ListIterator" ->
          each(recipes.method(List.class, "listIterator"), lists(parts.apply(element)));
      case "java.util.stream.Stream" ->
          each(recipes.method(List.class, "stream"), lists(parts.apply(element)));
      case "java.util.Enumeration" ->
          each(
              recipes.method(Collections.class, "enumeration", Collection.class),
              lists(parts.apply(element)));
      case "java.util.stream.IntStream" -> stream(int[].class, parts);
      case "java.util.stream.LongStream" -> stream(long[].class, parts);
      case "java.util.stream.DoubleStream" -> stream(double[].class, parts);
      case "java.util.EnumSet" ->
          each(recipes.method(raw, "copyOf", Collection.class), lists(parts.apply(element)));
      case "java.util.Map$Entry" -> entries(type, parts);
      // Eclipse's compiler cannot infer naturalOrder() inside a diamond.
      case "java.util.Comparator" ->
          Comparable.class.isAssignableFrom(element.raw())
              ? List.of(
                  element.raw() == String.class
                      ? recipes.constant(String.class, "CASE_INSENSITIVE_ORDER")
                      : made(recipes.method(raw, "naturalOrder")),
                  made(recipes.method(Collections.class, "reverseOrder")))
              : List.of();
      default ->
          Iterable.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)
              ? collections(type, parts)
              : List.of();
    };
  }

  /** With no elements to choose from, only the empty array. */
  static List<Value> arrays(TypeName component, List<Value> elements, List<Integer> sizes) {
    if (elements.isEmpty()) {
      return List.of(new Value.ArrayOf(component, List.of()));
    }
    List<Value> typical = Series.ordinary(elements).stream().distinct().toList();
    List<Value> arrays = new ArrayList<>();
    for (int size : sizes) {
      arrays.add(array(component, size, i -> typical.get(i % typical.size())));
    }
    // Another single element, then contents that are repeated, descending and mixed.
    arrays.add(array(component, 1, i -> typical.get(1 % typical.size())));
    arrays.add(array(component, 2, i -> typical.get(0)));
    arrays.add(array(component, 3, i -> typical.get((2 - i) % typical.size())));
    arrays.add(array(component, Math.min(elements.size(), 5), elements::get));
    return arrays;
  }

  private static Value array(TypeName component, int size, IntFunction<Value> element) {
    return new Value.ArrayOf(component, IntStream.range(0, size).mapToObj(element).toList());
  }

  private List<Integer> shortLengths() {
    return lengths.stream().filter(length -> length <= MOST_OBJECTS).toList();
  }

  private List<Value> lists(List<Value> elements) {
    return arrays(TypeName.of(Object.class), elements, shortLengths()).stream()
        .map(array -> recipes.list(array.parts()))
        .toList();
  }

  private List<Value> stream(Class<?> array, Function<Shape, List<Value>> parts) {
    return each(recipes.method(Arrays.class, "stream", array), of(Shape.of(array), parts));
  }

  private List<Value> optionals(Class<?> raw, Class<?> content, List<Value> contents) {
    List<Value> values = each(recipes.method(raw, "of", content), contents);
    values.add(Math.min(1, values.size()), made(recipes.method(raw, "empty")));
    return values;
  }

  private List<Value> collections(Shape type, Function<Shape, List<Value>> parts) {
    Class<?> raw = type.raw();
    boolean map = Map.class.isAssignableFrom(raw);
    Class<?> source = map ? Map.class : Collection.class;
    Class<?> implementation =
        Modifier.isAbstract(raw.getModifiers())
            ? IMPLEMENTATIONS.stream().filter(raw::isAssignableFrom).findFirst().orElse(raw)
            : raw;
    if (Stream.of(implementation.getConstructors())
        .noneMatch(
            constructor ->
                Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {source}))) {
      return List.of();
    }
    return each(
        recipes.constructor(implementation, source),
        map ? maps(entries(type, parts)) : lists(parts.apply(type.argument(0))));
  }

  private List<Value> maps(List<Value> entries) {

    List<Value> maps = new ArrayList<>();
    for (int size : shortLengths()) {
      if (size <= entries.size()) {
        maps.add(recipes.map(entries.subList(0, size)));
      }
    }
    return maps;
  }

  /** Their keys are distinct. */
  private List<Value> entries(Shape type, Function<Shape, List<Value>> parts) {

    List<Value> keys = parts.apply(type.argument(0));
    List<Value> values = parts.apply(type.argument(1));
    Map<Value, Value> entries = new LinkedHashMap<>();
    for (int i = 0; i < keys.size() && !values.isEmpty(); i++) {
      Value key = Series.typical(keys, i);
      entries.putIfAbsent(key, recipes.entry(key, Series.typical(values, i + 1)));
    }
    return List.copyOf(entries.values());
  }
}
