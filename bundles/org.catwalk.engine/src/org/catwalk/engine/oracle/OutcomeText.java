package org.catwalk.engine.oracle;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.engine.sequence.Literals;
import org.eclipse.jdt.annotation.Nullable;

/** Compares outcomes as an oracle spells them. */
public final class OutcomeText {
  public static final String THROWS = "throws ";
  public static final String VOID = "void";

  /**
   * Wraps the outcome of a call that told stubs to do something or changed an argument, which
   * follows it.
   */
  public static final String CALLING = "calling";

  private static final int LONGEST = 300;

  private OutcomeText() {}

  /** A query that only one of two objects answers is ignored: its class has gained or lost it. */
  public static boolean agree(String first, String second) {
    return first.equals(second) || first.contains("{") && agree(Term.of(first), Term.of(second));
  }

  /** How a call ended, whatever it told stubs to do. */
  public static String ending(String outcome) {
    return outcome.startsWith(CALLING + "(") && !outcome.startsWith(CALLING + "()")
        ? Term.of(outcome).part(0).text()
        : outcome;
  }

  /** Whether an outcome is the one that a user typed, who need not write a number's type. */
  static boolean meets(String expected, String actual) {
    String ending = ending(actual);
    return agree(expected, actual)
        || agree(expected, ending)
        || untyped(expected).equals(untyped(ending));
  }

  /** Reads what a user typed in place of an outcome. Text needs no quotes where text was given. */
  public static String typed(String text, String actual) throws ParseException {
    String typed = text.strip();
    boolean keyword = typed.equals("null") || typed.startsWith(THROWS) || typed.startsWith("\"");
    if (ending(actual).startsWith("\"") && !keyword) {
      return Literals.of(text);
    } else if (ending(actual).startsWith("'") && typed.length() == 1) {
      return Literals.of(typed.charAt(0));
    }
    Term term = TermReader.whole(Literals.oneLine(typed));
    String name = "\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*";
    String atoms = "void|null|this|true|false|-?[0-9]+(\\.[0-9]+)?(E-?[0-9]+)?[Lf]?|(Set|Map)\\[]|";
    if (term.form() == Term.Form.CAST
        || term.form() == Term.Form.ATOM
            && !term.isQuoted()
            && !term.head().matches(atoms + THROWS + name + "|" + name + "\\." + name)) {
      throw new ParseException(
          "write a value such as 5, true, \"text\" or [1, 2], void, or throws and a type", 0);
    } else if (meets(term.text(), actual)) {
      throw new ParseException("that is the outcome itself, which you can accept", 0);
    }
    return term.text();
  }

  /** As in "Expected 1, but got 2". */
  static String contrast(String expected, String actual) {
    int same = Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()));
    // What differs must not fall to the cut.
    int from =
        same > LONGEST / 2 && Math.max(expected.length(), actual.length()) > LONGEST
            ? same - 20
            : 0;
    return "Expected " + noun(expected, from) + ", but got " + noun(actual, from);
  }

  public static String brief(String outcome) {
    return outcome.length() > LONGEST ? outcome.substring(0, LONGEST) + "..." : outcome;
  }

  private static String noun(String outcome, int from) {
    if (outcome.equals(VOID)) {
      return "a normal return";
    }
    return outcome.startsWith(THROWS)
        ? outcome.substring(THROWS.length())
        : (from > 0 ? "..." : "") + brief(outcome.substring(from));
  }

  private static String untyped(String outcome) {
    return outcome
        .replaceFirst("^(-?[0-9]+(?:\\.[0-9]*[1-9])?)(?:\\.?0+)??[Lf]?$", "$1")
        .replaceFirst("^throws .*[.$]", THROWS);
  }

  public static boolean agree(Term first, Term second) {
    if (first.form() != second.form() || !first.head().equals(second.head())) {
      return false;
    } else if (first.form() == Term.Form.BRACES) {
      return difference(first, second) == null;
    }
    int size = first.parts().size();
    if (size != second.parts().size()) {
      return false;
    } else if (first.form() == Term.Form.LIST
        && (first.head().equals("Set") || first.head().equals("Map"))) {
      // They are sorted by their text, which a new query can put in another order.
      List<Term> left = new ArrayList<>(second.parts());
      for (Term part : first.parts()) {
        left.stream().filter(other -> agree(part, other)).findFirst().ifPresent(left::remove);
      }
      return left.isEmpty();
    }
    return IntStream.range(0, size).allMatch(i -> agree(first.part(i), second.part(i)));
  }

  /** The first query of one object, paired with its answer, that the other answers differently. */
  public static @Nullable Term difference(Term object, Term other) {
    for (Term query : object.parts()) {
      for (Term counterpart : other.parts()) {
        if (query.form() == Term.Form.PAIR
            && counterpart.form() == Term.Form.PAIR
            && query.part(0).head().equals(counterpart.part(0).head())
            && !agree(query.part(1), counterpart.part(1))) {
          return query;
        }
      }
    }
    return null;
  }
}
