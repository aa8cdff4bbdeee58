package org.catwalk.source.junit;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Phrasing;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.source.syntax.Expressions;
import org.catwalk.source.syntax.Types;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.Expression;

/** Writes the engine's recipes for containers in the neatest way that the Java level has. */
record Idioms(Workshop shop, Phrasing<Expression> phrasing) {
  static final String MAP_HELPER = "mapOf";

  private static final int LARGEST_MAP_OF = 10;

  /** Null when there is no better way than the plain one. */
  @Nullable
  Expression of(Value.Made made) {
    Member maker = made.maker();
    List<Value> arguments = made.arguments();
    Expressions nodes = shop.nodes;
    List<Value> source = arguments.size() == 1 ? elements(arguments.get(0)) : null;
    List<Value> own = elements(made);
    if (is(made, Arrays.class, "asList") && own != null) {
      return asList(own);
    } else if (is(made, Map.class, "ofEntries") && own != null) {
      return map(own);
    } else if (is(made, Map.class, "entry") && !hasFactories()) {
      return entry(made);
    } else if (is(made, Arrays.class, "stream")
        && arguments.get(0) instanceof Value.ArrayOf array
        && Types.isPrimitive(array.component())) {
      return nodes.invocation(nodes.qualifier(maker.result()), "of", each(array.elements()));
    } else if (source == null) {
      return null;
    } else if (maker.kind() == Member.Kind.CONSTRUCTOR
        && maker.declarer().startsWith("java.util.")) {
      return nodes.creation(
          maker.owner(), source.isEmpty() ? List.of() : List.of(readOnly(arguments.get(0))));
    } else if (maker.name().equals("stream") && Phrasing.spreads(source)) {
      return nodes.call(Stream.class, source.isEmpty() ? "empty" : "of", array(source));
    }
    return null;
  }

  /** For a value that is only compared or copied, so that any list, set or map will do. */
  Expression readOnly(Value value) {
    Value inner = value;
    String copy = "";
    if (value instanceof Value.Made made
        && made.maker().kind() == Member.Kind.CONSTRUCTOR
        && made.arguments().size() == 1
        && made.maker().declarer().matches("java\\.util\\.(ArrayList|(Linked)?Hash(Set|Map))")) {
      inner = made.arguments().get(0);
      copy = made.maker().declarer();
    }
    List<Value> elements = elements(inner);
    if (elements == null) {
      return phrasing.value(value);
    } else if (is(inner, Map.class, "ofEntries")) {
      return map(elements);
    } else if (!copy.endsWith("Set")) {
      return list(elements);
    } else if (hasFactories()
        && isPlain(elements)
        && Set.copyOf(elements).size() == elements.size()) {
      return shop.nodes.call(Set.class, "of", array(elements));
    }
    return elements.size() > 1
        ? phrasing.value(value)
        : shop.nodes.call(
            Collections.class, elements.isEmpty() ? "emptySet" : "singleton", array(elements));
  }

  Expression list(List<Value> elements) {
    if (hasFactories() && isPlain(elements)) {
      return shop.nodes.call(List.class, "of", array(elements));
    }
    return elements.isEmpty() ? shop.nodes.call(Collections.class, "emptyList") : asList(elements);
  }

  /** Of expressions that are never null. */
  Expression listOf(List<Expression> elements) {
    Expression[] array = elements.toArray(Expression[]::new);
    return hasFactories()
        ? shop.nodes.call(List.class, "of", array)
        : shop.nodes.call(Arrays.class, "asList", array);
  }

  private Expression asList(List<Value> elements) {
    return Phrasing.spreads(elements)
        ? shop.nodes.call(Arrays.class, "asList", array(elements))
        : shop.nodes.call(Collections.class, "singletonList", array(elements));
  }

  private Expression map(List<Value> entries) {
    List<Value> flat = entries.stream().flatMap(entry -> entry.parts().stream()).toList();
    boolean pairs = entries.stream().allMatch(entry -> is(entry, Map.class, "entry"));
    if (hasFactories()) {
      return pairs && entries.size() <= LARGEST_MAP_OF
          ? shop.nodes.call(Map.class, "of", array(flat))
          : shop.nodes.call(Map.class, "ofEntries", array(entries));
    } else if (pairs && entries.size() <= 1) {
      return shop.nodes.call(
          Collections.class, entries.isEmpty() ? "emptyMap" : "singletonMap", array(flat));
    }
    return shop.nodes.invocation(shop.helper(MAP_HELPER, MAP_HELPER), each(entries));
  }

  private Expression entry(Value.Made entry) {
    TypeName raw = TypeName.of(AbstractMap.SimpleEntry.class);
    TypeName generic = new TypeName(raw.binary(), raw.name(), List.of(TypeName.WILDCARD), null);
    return shop.nodes.creation(generic, each(entry.arguments()));
  }

  /** What Java 8 lacks. */
  static BodyDeclaration mapHelper(Workshop shop) {
    return shop.declarations.parsed(
        """
        @%1$s private static <K, V> %2$s<K, V> %3$s(%2$s.Entry<K, V>... entries) {
          %2$s<K, V> map = new %4$s<>();
          for (%2$s.Entry<K, V> entry : entries) { map.put(entry.getKey(), entry.getValue()); }
          return map;
        }
        """
            .formatted(
                shop.name(SafeVarargs.class),
                shop.name(Map.class),
                shop.helper(MAP_HELPER, MAP_HELPER),
                shop.name(LinkedHashMap.class)));
  }

  private boolean hasFactories() {
    return shop.dialect.level() >= 9;
  }

  static boolean isNewList(Value value) {
    return value instanceof Value.Made made
        && made.maker().kind() == Member.Kind.CONSTRUCTOR
        && Types.is(made.maker().owner(), ArrayList.class);
  }

  /** Those of a call of {@code Arrays.asList} or {@code Map.ofEntries}. */
  private static @Nullable List<Value> elements(Value value) {
    return (is(value, Arrays.class, "asList") || is(value, Map.class, "ofEntries"))
            && value.parts().get(0) instanceof Value.ArrayOf array
        ? array.elements()
        : null;
  }

  private static boolean is(Value value, Class<?> owner, String method) {
    return value instanceof Value.Made made
        && made.maker().name().equals(method)
        && made.maker().declarer().equals(owner.getName());
  }

  /** Whether {@code List.of} is sure to take them. */
  private static boolean isPlain(List<Value> elements) {
    return Phrasing.spreads(elements)
        && elements.stream()
            .noneMatch(element -> element instanceof Value.Null || element instanceof Value.Cast);
  }

  private List<Expression> each(List<Value> values) {
    return values.stream().map(phrasing::value).toList();
  }

  private Expression[] array(List<Value> values) {
    return each(values).toArray(Expression[]::new);
  }
}
