package org.catwalk.ui.internal.look;

import java.util.Locale;

/** Spells numbers and constants for people. */
public final class Words {
  private Words() {}

  public static String number(Number number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** As in "1 finding" and "2,048 sequences". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** As in "stack overflow". */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
