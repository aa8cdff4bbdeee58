package org.catwalk.engine.results;

import java.util.Locale;

/** Spells names and numbers the same in every locale. */
public final class Words {
  private Words() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** With commas between thousands. */
  public static String number(Number number) {
    StringBuilder digits = new StringBuilder(number.toString());
    for (int i = digits.length() - 3; i > 0; i -= 3) {
      digits.insert(i, ',');
    }
    return digits.toString();
  }

  /** As in "1 finding" and "2,048 sequences". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }
}
