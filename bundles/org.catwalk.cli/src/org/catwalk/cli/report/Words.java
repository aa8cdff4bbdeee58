package org.catwalk.cli.report;

import java.util.Locale;

/** Spells names and numbers the same in every locale. */
final class Words {
  private Words() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** With commas between thousands. */
  static String number(Number number) {
    StringBuilder digits = new StringBuilder(number.toString());
    for (int i = digits.length() - 3; i > 0; i -= 3) {
      digits.insert(i, ',');
    }
    return digits.toString();
  }

  static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }
}
