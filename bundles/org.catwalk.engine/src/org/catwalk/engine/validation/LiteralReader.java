package org.catwalk.engine.validation;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.catwalk.engine.oracle.Term;
import org.catwalk.engine.sequence.Literals;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the literals that {@link Literals} spells. */
final class LiteralReader {
  private static final Pattern NUMBER =
      Pattern.compile("(-?[0-9]+)(L)?|-?[0-9]+\\.[0-9]+(?:E-?[0-9]+)?(f)?");
  private static final List<Object> NAMED =
      List.of(
          true,
          false,
          Double.NaN,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Float.NaN,
          Float.POSITIVE_INFINITY,
          Float.NEGATIVE_INFINITY);

  private LiteralReader() {}

  /** A string or a boxed primitive; null for a term that is no literal. */
  static @Nullable Object read(Term term) {
    String head = term.head();
    if (term.form() == Term.Form.CAST && read(term.part(0)) instanceof Integer number) {
      return head.equals("byte")
          ? Byte.valueOf(number.byteValue())
          : head.equals("short") ? (Object) Short.valueOf(number.shortValue()) : null;
    } else if (term.form() != Term.Form.ATOM) {
      return null;
    } else if (term.isQuoted()) {
      return head.startsWith("'") ? (Object) term.unquoted().charAt(0) : term.unquoted();
    }
    Matcher number = NUMBER.matcher(head);
    if (!number.matches()) {
      int named = NAMED.stream().map(Literals::of).toList().indexOf(head);
      return named < 0 ? null : NAMED.get(named);
    } else if (number.group(1) == null) {
      return number.group(3) == null ? (Object) Double.valueOf(head) : (Object) Float.valueOf(head);
    }
    BigInteger whole = new BigInteger(number.group(1));
    if (number.group(2) == null && whole.bitLength() < Integer.SIZE) {
      return whole.intValue();
    }
    return whole.bitLength() < Long.SIZE ? Long.valueOf(whole.longValue()) : null;
  }
}
