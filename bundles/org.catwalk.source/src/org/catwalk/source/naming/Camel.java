package org.catwalk.source.naming;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.catwalk.engine.sequence.TypeName;

/** Takes names in camel case apart, and makes words fit to stand in one. */
public final class Camel {
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+(?!\\p{Ll})\\d*|\\p{Lu}?[\\p{L}&&\\P{Lu}]+\\d*|\\d+");

  private Camel() {}

  /** Each with one capital: {@code MAX_size} gives Max and Size. */
  static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .toList();
  }

  public static String upper(String text) {
    return String.join("", words(text));
  }

  /** What a getter gives: {@code getBalance} and {@code balance} both give Balance. */
  static String property(String method) {
    String property = upper(method.replaceFirst("^(get|is|to|as)(?=\\p{Lu})", ""));
    return property.equals("N") ? "Count" : property;
  }

  /** The last word of a type's name, which is usually its noun. */
  static String noun(TypeName type) {
    if (type.isArray()) {
      String element = noun(type.arguments().get(0));
      return element.endsWith("s") ? element + "Array" : element + "s";
    }
    List<String> words = words(type.simple().replaceFirst("(?<=.)Impl$", ""));
    String last = words.isEmpty() ? "Value" : words.get(words.size() - 1);
    return last.length() > 2 || words.size() < 2 ? last : String.join("", words);
  }

  /** An exception without the word that says so. */
  static String exception(TypeName type) {
    return upper(type.simple().replaceFirst("(?<=....)(Exception|Error)$", ""));
  }
}
