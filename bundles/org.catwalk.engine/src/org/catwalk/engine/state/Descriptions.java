package org.catwalk.engine.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import org.catwalk.engine.sequence.Literals;
import org.eclipse.jdt.annotation.Nullable;

/** Puts results into words without running any of the user's code, not even {@code toString}. */
public final class Descriptions {
  private static final int LONGEST = 200;
  private static final int MOST_PARTS = 10;
  private static final int DEEPEST = 2;

  private final StringBuilder text = new StringBuilder();

  /** The text on one line, cut to a length that a table can show. */
  public static String brief(String text) {
    return Literals.oneLine(text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text);
  }

  /**
   * A throwable's message, without the JVM's remarks on class loaders, which differ between runs.
   */
  public static @Nullable String message(Throwable thrown) {
    String message = thrown.getMessage();
    return message != null && message.contains(" cannot be cast to ")
        ? message.replaceFirst(" \\(\\S+ (and \\S+ are|is) in .* of loader .*\\)", "")
        : message;
  }

  /** Whether the result is better shown as its literal. */
  public static boolean isLiteral(Object result) {
    return result instanceof String string ? string.length() <= LONGEST : Literals.exists(result);
  }

  public String of(Object result) {
    text.setLength(0);
    append(result, 0);
    return text.length() > LONGEST + 10 ? text.substring(0, LONGEST) + "..." : text.toString();
  }

  private void append(@Nullable Object value, int depth) {
    if (value == null) {
      text.append("null");
    } else if (value instanceof Integer number) {
      text.append(number.intValue());
    } else if (value instanceof String string && string.length() > LONGEST) {
      text.append(Literals.of(string.substring(0, LONGEST))).append("...");
    } else if (Literals.exists(value)) {
      text.append(Literals.of(value));
    } else if (value instanceof Enum<?> constant) {
      text.append(constant.getDeclaringClass().getSimpleName()).append('.').append(constant.name());
    } else if (value instanceof Optional<?> optional) {
      text.append(optional.isPresent() ? "Optional" : "Optional.empty");
      optional.ifPresent(content -> appendAll(List.of(content).iterator(), depth));
    } else {
      appendObject(value, Layout.of(value.getClass()), depth);
    }
  }

  private void appendObject(Object value, Layout layout, int depth) {
    if (layout.nature == Nature.VALUE && !(value instanceof TimeZone)
        || layout.content == Layout.Content.TEXT) {
      text.append(brief(value.toString()));
    } else if (depth < DEEPEST && value.getClass().isArray()) {
      List<@Nullable Object> first = new ArrayList<>();
      for (int i = 0; i <= MOST_PARTS && i < Array.getLength(value); i++) {
        first.add(value instanceof int[] ints ? Integer.valueOf(ints[i]) : Array.get(value, i));
      }
      appendAll(first.iterator(), depth);
    } else if (depth < DEEPEST
        && Nature.isJdk(value.getClass())
        && (value instanceof Collection || value instanceof Map)
        && !layout.mayRunUsersCode(value)) {
      appendAll(
          (value instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) value).iterator(),
          depth);
    } else {
      text.append(layout.displayName);
      if (depth < DEEPEST - 1 || depth < DEEPEST && layout.shownFields.size() <= 3) {
        appendFields(value, layout.shownFields, depth);
      }
    }
  }

  private void appendAll(Iterator<?> elements, int depth) {
    text.append('[');
    try {
      for (int i = 0; elements.hasNext(); i++) {
        text.append(i == 0 ? "" : ", ");
        if (i == MOST_PARTS) {
          text.append("...");
          break;
        }
        Object element = elements.next();
        if (element instanceof Map.Entry<?, ?> entry && Nature.isJdk(entry.getClass())) {
          append(entry.getKey(), depth + 1);
          text.append('=');
          element = entry.getValue();
        }
        append(element, depth + 1);
      }
    } catch (ConcurrentModificationException e) {
      text.append("a stale view");
    }
    text.append(']');
  }

  private void appendFields(Object value, List<Field> fields, int depth) {
    try {
      for (int i = 0; i < fields.size(); i++) {
        text.append(i == 0 ? "{" : ", ").append(fields.get(i).getName()).append('=');
        append(fields.get(i).get(value), depth + 1);
      }
      text.append(fields.isEmpty() ? "" : "}");
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("the fields were made accessible", e);
    }
  }
}
