package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Numbers;
import org.catwalk.engine.sequence.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A number, string or array somewhere inside a list of arguments, which can be changed alone.
 *
 * @param path the argument's position, then that of each part on the way in
 */
record Knob(List<Value> arguments, List<Integer> path, Value value) {
  private static final int MOST = 12;
  private static final int ELEMENTS = 3;
  private static final int LONGEST_STRING = 4097;
  private static final int LONGEST_ARRAY = 257;

  /** The outermost come first. */
  static List<Knob> of(List<Value> arguments) {
    List<Knob> parts = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      parts.add(new Knob(arguments, List.of(i), arguments.get(i)));
    }
    List<Knob> knobs = new ArrayList<>();
    for (int next = 0; next < parts.size() && knobs.size() < MOST; next++) {
      Knob part = parts.get(next);
      if (part.measure() != null) {
        knobs.add(part);
      }
      List<Value> inner = part.value instanceof Value.Throw ? List.of() : part.value.parts();
      for (int i = 0;
          i
              < (part.value instanceof Value.ArrayOf
                  ? Math.min(ELEMENTS, inner.size())
                  : inner.size());
          i++) {
        List<Integer> longer = new ArrayList<>(part.path);
        longer.add(i);
        parts.add(new Knob(arguments, longer, inner.get(i)));
      }
    }
    return knobs;
  }

  int parameter() {
    return path.get(0);
  }

  @Nullable
  String text() {
    return value instanceof Value.Literal literal && literal.constant() instanceof String text
        ? text
        : null;
  }

  /** The number itself, or the length. */
  @Nullable
  Number measure() {
    String text = text();
    if (text != null) {
      return text.length();
    }
    return value instanceof Value.ArrayOf array && !array.elements().isEmpty()
        ? Integer.valueOf(array.elements().size())
        : Numbers.of(value);
  }

  /** The arguments with this knob set to a measure; null when it cannot have that one. */
  @Nullable
  List<Value> measuring(Number measure) {
    String text = text();
    if (text == null && value instanceof Value.Literal literal) {
      Object constant = Numbers.convert(measure, literal.constant().getClass());
      return constant == null ? null : holding(constant);
    }
    if (!(Numbers.convert(measure, Integer.class) instanceof Integer length) || length < 0) {
      return null;
    } else if (value instanceof Value.ArrayOf array) {
      List<Value> elements = array.elements();
      return length > LONGEST_ARRAY
          ? null
          : replace(
              arguments,
              0,
              new Value.ArrayOf(
                  array.component(),
                  IntStream.range(0, length)
                      .mapToObj(i -> elements.get(i % elements.size()))
                      .toList()));
    }
    return length > LONGEST_STRING
        ? null
        : holding((text + Numbers.letters(length)).substring(0, length));
  }

  /** The arguments with this knob set to a literal. */
  List<Value> holding(Object constant) {
    return replace(arguments, 0, new Value.Literal(constant));
  }

  private List<Value> replace(List<Value> values, int depth, Value replacement) {
    Value outer = values.get(path.get(depth));
    Value changed = replacement;
    if (depth + 1 < path.size()) {
      List<Value> parts = replace(outer.parts(), depth + 1, replacement);
      changed = outer.with(parts);
    }
    return InputSpace.with(values, path.get(depth), changed);
  }
}
