package org.catwalk.engine.inputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Sampling;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The series for numbers, characters, strings and lengths. Each begins with its simplest members.
 */
final class Scalars {
  private static final int LONGEST = 1024;
  private static final String CHARACTERS = "abA0 cz9Z-._,/\n\0\u00e9\uffff";
  private static final List<String> TEXTS =
      List.of("A", "1", " ", "-1", "1.5", "a b", "a,b", "\u00e9");

  private final int most;

  /** 0, 1, 2 and so on, as far as a long can go. */
  private final List<Long> terms = new ArrayList<>(List.of(0L, 1L, 2L));

  Scalars(Sampling sampling, int most) {
    this.most = most;
    while (terms.size() <= most && terms.get(terms.size() - 1) < Long.MAX_VALUE / 2) {
      terms.add(sampling.next(terms.get(terms.size() - 2), terms.get(terms.size() - 1)));
    }
  }

  /** The series for a boxed primitive or String; empty for any other class. */
  List<Value> of(Class<?> type) {
    List<Object> constants = new ArrayList<>();
    if (type == Boolean.class) {
      return literals(List.of(false, true));
    } else if (type == Character.class) {
      CHARACTERS.chars().forEach(letter -> constants.add((char) letter));
    } else if (type == String.class) {
      constants.addAll(List.of("a", "b", "", "c"));
      lengths().stream()
          .filter(length -> length > 1)
          .forEach(length -> constants.add(Numbers.letters(length)));
      constants.addAll(TEXTS);
    } else if (Numbers.convert(0L, type) != null) {
      for (long term : terms) {
        add(constants, term, type);
        add(constants, term == 0 ? null : -term, type);
        if (term == 2) {
          add(constants, 0.5, type);
          add(constants, -0.5, type);
        }
      }
    }
    return literals(constants.subList(0, Math.min(most, constants.size())));
  }

  /**
   * Lengths have one sign, so there are half as many. One element is simpler to follow than none.
   */
  List<Integer> lengths() {
    List<Integer> lengths = new ArrayList<>(List.of(1));
    for (long term : terms) {
      if (term != 1 && term <= LONGEST && lengths.size() < Math.max(Math.min(most, 3), most / 2)) {
        lengths.add((int) term);
      }
    }
    return lengths;
  }

  static List<Value> literals(List<?> constants) {
    List<Value> values = new ArrayList<>();
    for (Object constant : constants) {
      values.add(new Value.Literal(Objects.requireNonNull(constant)));
    }
    return values;
  }

  private static void add(List<Object> constants, @Nullable Number number, Class<?> type) {
    Object converted = number == null ? null : Numbers.convert(number, type);
    if (converted != null) {
      constants.add(converted);
    }
  }
}
