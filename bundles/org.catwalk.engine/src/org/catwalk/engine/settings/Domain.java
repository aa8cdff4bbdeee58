package org.catwalk.engine.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The values that a setting accepts, and how they are written.
 *
 * @param <T> the type of those values
 */
public sealed interface Domain<T> {
  /** The value that the text stands for, if it stands for one. */
  Optional<T> parse(String text);

  /** Completes "must be …". */
  String expectation();

  /** One of an enum's constants, in any letter case. */
  record Choice<E extends Enum<E>>(List<E> constants) implements Domain<E> {
    @Override
    public Optional<E> parse(String text) {
      for (E constant : constants) {
        if (constant.name().equalsIgnoreCase(text)) {
          return Optional.of(constant);
        }
      }
      return Optional.empty();
    }

    @Override
    public String expectation() {
      return "one of " + String.join(", ", constants.stream().map(Enum::name).toList());
    }
  }

  /** On or off. */
  record Flag() implements Domain<Boolean> {
    @Override
    public Optional<Boolean> parse(String text) {
      boolean on = text.equalsIgnoreCase("true");
      return on || text.equalsIgnoreCase("false") ? Optional.of(on) : Optional.empty();
    }

    @Override
    public String expectation() {
      return "true or false";
    }
  }

  /** A whole number in a range or, where allowed, "unlimited", which reads as the largest int. */
  record Count(int min, int max, boolean allowsUnlimited) implements Domain<Integer> {
    public static final String UNLIMITED = "unlimited";

    @Override
    public Optional<Integer> parse(String text) {
      if (allowsUnlimited && text.equalsIgnoreCase(UNLIMITED)) {
        return Optional.of(Integer.MAX_VALUE);
      }
      long value = text.matches("\\d{1,10}") ? Long.parseLong(text) : -1;
      return value >= min && value <= max ? Optional.of((int) value) : Optional.empty();
    }

    @Override
    public String expectation() {
      return "a whole number from "
          + min
          + " to "
          + max
          + (allowsUnlimited ? ", or unlimited" : "");
    }
  }

  /** A positive number of seconds, or "unlimited"; the value is in milliseconds. */
  record Seconds() implements Domain<Long> {
    @Override
    public Optional<Long> parse(String text) {
      if (text.equalsIgnoreCase(Count.UNLIMITED)) {
        return Optional.of(Long.MAX_VALUE);
      }
      long millis =
          text.matches("\\d{1,9}(\\.\\d+)?") ? Math.round(Double.parseDouble(text) * 1000) : 0;
      return millis > 0 ? Optional.of(millis) : Optional.empty();
    }

    @Override
    public String expectation() {
      return "a number of seconds above 0, or unlimited";
    }
  }

  /** An amount of memory as for {@code -Xmx}; the value is in bytes. */
  record Size(int minMegabytes) implements Domain<Long> {
    @Override
    public Optional<Long> parse(String text) {
      Matcher size =
          Pattern.compile("(\\d{1,15})([kmg]?)b?").matcher(text.toLowerCase(Locale.ROOT));
      if (!size.matches()) {
        return Optional.empty();
      }
      int power = List.of("", "k", "m", "g").indexOf(size.group(2));
      double bytes = Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
      return bytes >= (long) minMegabytes << 20 && bytes <= 1L << 40
          ? Optional.of((long) bytes)
          : Optional.empty();
    }

    @Override
    public String expectation() {
      return "a size such as 512m or 2g, from " + minMegabytes + "m to 1024g";
    }
  }

  /** Qualified names of classes, separated by commas. */
  record ClassNames() implements Domain<List<String>> {
    @Override
    public Optional<List<String>> parse(String text) {
      List<String> names =
          Stream.of(text.split("[\\s,]+")).filter(name -> !name.isEmpty()).distinct().toList();
      return names.stream().allMatch(name -> name.matches("[\\p{javaJavaIdentifierPart}.]+"))
          ? Optional.of(names)
          : Optional.empty();
    }

    @Override
    public String expectation() {
      return "class names separated by commas, such as com.shop.Samples";
    }
  }

  /** Operation names or signatures, separated by commas; {@code *} and {@code ?} are wildcards. */
  record Patterns() implements Domain<List<String>> {
    @Override
    public Optional<List<String>> parse(String text) {
      List<String> patterns = new ArrayList<>();
      // A comma inside parentheses separates parameter types.
      for (String part : text.replaceAll("\\s", "").split(",(?![^()]*\\))")) {
        if (!part.matches("[^()]*|[^()]+\\([^()]*\\)")) {
          return Optional.empty();
        }
        if (!part.isEmpty()) {
          patterns.add(part);
        }
      }
      return Optional.of(List.copyOf(patterns));
    }

    @Override
    public String expectation() {
      return "names or signatures separated by commas, such as get*, withdraw(int)";
    }
  }
}
