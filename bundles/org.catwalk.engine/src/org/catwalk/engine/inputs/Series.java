package org.catwalk.engine.inputs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.loading.Program;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;

/** Chooses the values for each type: distinct, never null, and the simplest first. */
public final class Series {
  /** How many objects deep an argument may be built. */
  private static final int DEEPEST = 4;

  private final Scalars scalars;
  private final JdkValues jdk;
  private final Containers containers;
  private final Instances instances;
  private final Collaborations collaborations;
  private final Providers providers;
  private final List<Map<Shape, List<Value>>> byDepth = new ArrayList<>();

  public Series(Program program, Settings settings) throws CannotRunException {
    int most = settings.get(Settings.MAX_INPUTS);
    scalars = new Scalars(settings.get(Settings.SAMPLING), most);
    Recipes recipes = new Recipes(program);
    jdk = new JdkValues(recipes, scalars);
    containers = new Containers(recipes, scalars.lengths());
    collaborations = new Collaborations(program, recipes);
    instances = new Instances(program, collaborations, most);
    providers = new Providers(program, settings);
    for (int depth = 0; depth <= DEEPEST; depth++) {
      byDepth.add(new HashMap<>());
    }
  }

  /** Empty when there is no way to build the type. */
  public synchronized List<Value> of(Shape type) {
    return of(type, 0);
  }

  /** What a stub's method may be told to give. */
  synchronized List<Value> answers(Callable method) {
    return collaborations.answers(method, part -> of(part, 1));
  }

  /** The nth of the values that ordinary use would pass: for numbers, the positive whole ones. */
  public static Value typical(List<Value> series, int n) {
    List<Value> ordinary = ordinary(series);
    return ordinary.get(Math.floorMod(n, ordinary.size()));
  }

  static List<Value> ordinary(List<Value> series) {
    List<Value> ordinary = new ArrayList<>();
    for (Value value : series) {
      Number number = Numbers.carried(value);
      boolean empty =
          value instanceof Value.Literal literal && "".equals(literal.constant())
              || value instanceof Value.Null;
      if (number == null ? !empty : number.doubleValue() >= 1) {
        ordinary.add(value);
      }
    }
    return ordinary.isEmpty() ? series : ordinary;
  }

  private List<Value> of(Shape type, int depth) {
    if (depth > DEEPEST) {
      return scalars.of(Shape.boxed(type.raw()));
    }
    Map<Shape, List<Value>> known = byDepth.get(depth);
    if (!known.containsKey(type)) {
      Function<Shape, List<Value>> parts = part -> of(part, depth + 1);
      Set<Value> values = new LinkedHashSet<>(providers.of(type, parts));
      values.addAll(build(type, parts));
      known.put(type, List.copyOf(values));
    }
    return known.getOrDefault(type, List.of());
  }

  private List<Value> build(Shape type, Function<Shape, List<Value>> parts) {
    List<Value> values = scalars.of(Shape.boxed(type.raw()));
    if (values.isEmpty()
        && (type.raw().isArray() || type.raw().getClassLoader() == null && !type.raw().isEnum())) {
      values = jdk.of(type);
      values = values.isEmpty() ? containers.of(type, parts) : values;
    }
    return values.isEmpty() && !type.raw().isArray() ? instances.of(type, parts) : values;
  }
}
