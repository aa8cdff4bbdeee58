package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.probe.Gauge;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Shape;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/** Changes one part of a value at random, or steers it by what a condition compared. */
final class ValueChanges {
  private static final int LONGEST = 200;
  private static final int DEEPEST = 24;
  private static final int MOST_TURNS = 1100;

  private final SplittableRandom random;
  private final Repertoire repertoire;
  private final boolean nulls;
  final ScalarChanges scalars;

  ValueChanges(
      SplittableRandom random, Repertoire repertoire, ScalarChanges scalars, boolean nulls) {
    this.random = random;
    this.repertoire = repertoire;
    this.scalars = scalars;
    this.nulls = nulls;
  }

  /** One of the type's series, most often a simple one; null when it has none. */
  @Nullable
  Value fresh(Shape type) {
    List<Shape> narrower = type.raw().isPrimitive() ? List.of() : repertoire.narrower(type);
    boolean narrow =
        !narrower.isEmpty() && (random.nextInt(3) == 0 || repertoire.values(type).isEmpty());
    List<Value> series =
        repertoire.values(narrow ? narrower.get(random.nextInt(narrower.size())) : type);
    if (nulls && !type.raw().isPrimitive() && (series.isEmpty() || random.nextInt(24) == 0)) {
      return new Value.Null();
    } else if (series.isEmpty()) {
      return null;
    }
    Value value =
        series.get(
            random.nextInt(random.nextBoolean() ? series.size() : Math.min(6, series.size())));
    return random.nextInt(3) == 0 ? change(value, null) : value;
  }

  Value change(Value value, Gauge.@Nullable Compared compared) {
    if (value instanceof Value.Literal literal) {
      return new Value.Literal(change(literal.constant(), compared));
    } else if (value instanceof Value.Counter counter) {
      return new Value.Counter(change(counter.first(), compared));
    } else if (value instanceof Value.Repeat repeat) {
      return new Value.Repeat(
          Math.max(2, Math.min(MOST_TURNS, (Integer) change(repeat.times(), compared))));
    } else if (value instanceof Value.ArrayOf array
        && (array.elements().isEmpty() || random.nextInt(5) < 2)) {
      return resize(array, compared);
    } else if (value instanceof Value.Made made
        && (made.arguments().isEmpty() || random.nextInt(4) == 0)
        && depth(made) < DEEPEST
        && !repertoire.adjustments(made).isEmpty()) {
      return adjust(made);
    } else if (value.parts().isEmpty()) {
      return value;
    }
    // In a chain of setters, each argument should have the same chance.
    boolean chained =
        value instanceof Value.Made made
            && made.maker().hasReceiver()
            && made.arguments().size() > 1;
    int index =
        chained && random.nextInt(depth(value)) > 0 ? 0 : random.nextInt(value.parts().size());
    for (int tries = 0;
        compared != null && tries < 8 && !matches(value.parts().get(index), compared);
        tries++) {
      index = random.nextInt(value.parts().size());
    }
    Value part = value.parts().get(index);
    Value changed = change(part, compared);
    Shape type =
        depth(value) < DEEPEST && (changed == part || random.nextInt(10) == 0)
            ? typeOfPart(value, index)
            : null;
    Value other = type == null ? null : fresh(type);
    return value.with(InputSpace.with(value.parts(), index, other == null ? changed : other));
  }

  private Value adjust(Value.Made made) {
    List<Callable> methods = repertoire.adjustments(made);
    Callable method = methods.get(random.nextInt(methods.size()));
    List<Value> arguments = new ArrayList<>(List.of(made));
    for (Shape parameter : method.parameters()) {
      List<Value> series = repertoire.values(parameter);
      if (series.isEmpty()) {
        return made;
      }
      arguments.add(series.get(random.nextInt(series.size())));
    }
    return new Value.Made(method.member(), arguments);
  }

  private static int depth(Value value) {
    int deepest = 0;
    for (Value part : value.parts()) {
      deepest = Math.max(deepest, depth(part));
    }
    return deepest + 1;
  }

  /** Whether the value is one of the operands. */
  static boolean matches(Value value, Gauge.Compared compared) {
    Number number = Numbers.of(value);
    return number != null
        && (compared.left() instanceof Long || compared.left() instanceof Double)
        && (number.doubleValue() == ((Number) compared.left()).doubleValue()
            || compared.right() instanceof Number right
                && Literals.exists(right)
                && number.doubleValue() == right.doubleValue());
  }

  private Object change(Object constant, Gauge.@Nullable Compared compared) {
    return compared == null ? scalars.change(constant) : scalars.steer(constant, compared);
  }

  /** Null where a generic maker hides it. */
  private @Nullable Shape typeOfPart(Value whole, int index) {
    TypeName type = null;
    if (whole instanceof Value.Made made && made.maker().typing().result().arguments().isEmpty()) {
      int parameter = made.maker().hasReceiver() ? index - 1 : index;
      type =
          parameter < 0 || index == 0 && made.maker().kind() == Member.Kind.INNER_CONSTRUCTOR
              ? null
              : made.maker().typing().parameters().get(parameter);
    } else if (whole instanceof Value.Answer answer && !(answer.result() instanceof Value.Throw)) {
      type = answer.method().typing().result();
    } else if (whole instanceof Value.ArrayOf array
        && array.component().arguments().isEmpty()
        && !array.component().binary().matches("java\\.lang\\.Object|java\\.util\\..*")) {
      type = array.component();
    }
    Shape shape = type == null ? null : repertoire.shape(type);
    return shape == null || shape.hasWildcard() ? null : shape;
  }

  private Value resize(Value.ArrayOf array, Gauge.@Nullable Compared compared) {
    List<Value> elements = new ArrayList<>(array.elements());
    int size = elements.size();
    if (array.component().binary().matches("byte|char") && random.nextBoolean()) {
      return asText(array, compared);
    } else if (size == 0) {
      Shape type = typeOfPart(array, 0);
      Value first = type == null ? null : fresh(type);
      return first == null ? array : array.with(List.of(first));
    } else if (random.nextInt(8) == 0) {
      Collections.swap(elements, random.nextInt(size), random.nextInt(size));
      return array.with(List.copyOf(elements));
    } else if (nulls
        && random.nextInt(12) == 0
        && !repertoire.shape(array.component()).raw().isPrimitive()) {
      return array.with(InputSpace.with(elements, random.nextInt(size), new Value.Null()));
    }
    int wanted =
        compared == null && random.nextInt(3) > 0
            ? size + (random.nextInt(3) == 0 ? -1 : 1)
            : (Integer) change(size, compared);
    wanted = wanted < 0 || wanted > LONGEST ? size + 1 : wanted;
    while (elements.size() > wanted) {
      elements.remove(random.nextInt(elements.size()));
    }
    while (elements.size() < Math.min(wanted, LONGEST)) {
      Value like = elements.get(random.nextInt(elements.size()));
      elements.add(
          random.nextInt(elements.size() + 1),
          random.nextInt(4) == 0
              ? like
              : like instanceof Value.Literal literal
                      && literal.constant() instanceof String
                      && random.nextBoolean()
                  ? new Value.Literal(
                      Numbers.letters(elements.size() + 1).substring(elements.size()))
                  : change(like, null));
    }
    return array.with(List.copyOf(elements));
  }

  /** Bytes and characters are often read as text. */
  private Value asText(Value.ArrayOf array, Gauge.@Nullable Compared compared) {
    StringBuilder text = new StringBuilder();
    array
        .elements()
        .forEach(
            element -> text.append((char) Objects.requireNonNull(Numbers.of(element)).intValue()));
    boolean bytes = array.component().binary().equals("byte");
    return array.with(
        change(text.toString(), compared)
            .toString()
            .chars()
            .limit(LONGEST)
            .<Value>mapToObj(
                letter ->
                    new Value.Literal(bytes ? (Object) (byte) letter : (Object) (char) letter))
            .toList());
  }
}
