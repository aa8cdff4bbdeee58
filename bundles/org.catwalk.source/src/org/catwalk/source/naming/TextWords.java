package org.catwalk.source.naming;

import java.util.List;
import java.util.stream.Collectors;

/** Words for strings and characters. None spells out what is only an example. */
final class TextWords {
  private static final int LONG = 30;
  private static final String SIGNS = ".,/\\-+_:;'\" *#@()[]{}<>=!?%&|$\n\t";
  private static final List<String> SIGN_NAMES =
      List.of(
          ("Dot Comma Slash Backslash Dash Plus Underscore Colon Semicolon Apostrophe Quote Space Star"
                  + " Hash At Parenthesis Parenthesis Bracket Bracket Brace Brace LessThan GreaterThan"
                  + " Equals ExclamationMark QuestionMark Percent Ampersand Bar Dollar Newline Tab")
              .split(" "));

  private TextWords() {}

  static String of(char letter) {
    if (SIGNS.indexOf(letter) >= 0) {
      return SIGN_NAMES.get(SIGNS.indexOf(letter));
    } else if (letter >= 0x80) {
      return "NonAscii";
    } else if (Character.isLetter(letter)) {
      return Character.isUpperCase(letter) ? "Capital" : "Letter";
    }
    return Character.isDigit(letter)
        ? "Digit"
        : Character.isISOControl(letter) ? "Control" : "Symbol";
  }

  /** The text itself, if it is a word or two and not just some letters. */
  static String word(String text) {
    return text.matches(
            "(?i)(?!abc)(?!.*(.)\\1\\1)(?=.*[aeiouy])(?=.*[^aeiouy])[a-z]{3}[a-z_ -]{0,21}")
        ? Camel.upper(text)
        : "";
  }

  /** The word that a text is, or else what sort of characters it is made of. It is not blank. */
  static String sort(String text) {
    if (!word(text).isEmpty()) {
      return word(text);
    } else if (text.length() > LONG) {
      return "Long";
    } else if (text.matches("\\d+")) {
      return "Numeric";
    } else if (text.matches("-?\\d*\\.\\d+")) {
      return "Decimal";
    } else if (text.matches("[A-Za-z]+")) {
      return text.matches("[a-z]+") ? "Alphabetic" : "Capitalised";
    }
    return text.matches("[A-Za-z\\d]+") ? "Alphanumeric" : "";
  }

  /** A text's most telling sign, and where that stands. */
  static String feature(String text) {
    String signs = text.replaceAll("[A-Za-z\\d]", "");
    if (signs.isEmpty() || !word(text).isEmpty()) {
      return "";
    }
    char last = signs.charAt(signs.length() - 1);
    if (text.length() > 1 && text.charAt(text.length() - 1) == last) {
      return "Trailing" + of(last);
    }
    return (text.length() > 1 && text.lastIndexOf(last) == 0 ? "Leading" : "") + of(last);
  }

  /** The first few words of a message. */
  static String gist(String message, int words) {
    return Camel.words(message.replaceAll("[^A-Za-z]", " ")).stream()
        .filter(word -> word.length() > 1)
        .limit(words)
        .collect(Collectors.joining());
  }
}
