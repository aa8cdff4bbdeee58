package org.catwalk.engine.oracle;

import java.text.ParseException;
import java.util.List;
import java.util.StringJoiner;

/**
 * A call, argument or outcome as an oracle spells it, without any knowledge of classes.
 *
 * @param head a word or a quoted literal; for a cast, its type
 */
public record Term(Form form, String head, List<Term> parts) {
  /** How the parts follow the head. */
  public enum Form {
    ATOM("", ""),
    CALL("(", ")"),
    LIST("[", "]"),
    BRACES("{", "}"),
    /** Its one part is the value. */
    CAST("", ""),
    /** A key and its value. */
    PAIR("", "");

    final String open;
    final String close;

    Form(String open, String close) {
      this.open = open;
      this.close = close;
    }
  }

  public static Term atom(String head) {
    return new Term(Form.ATOM, head, List.of());
  }

  public static Term call(String head, Term... parts) {
    return new Term(Form.CALL, head, List.of(parts));
  }

  public static Term pair(Term key, Term value) {
    return new Term(Form.PAIR, "", List.of(key, value));
  }

  public static Term cast(String type, Term value) {
    return new Term(Form.CAST, type, List.of(value));
  }

  /** For a text that is known to be a term. */
  public static Term of(String text) {
    try {
      return TermReader.whole(text);
    } catch (ParseException e) {
      throw new IllegalArgumentException(text, e);
    }
  }

  public Term part(int index) {
    return parts.get(index);
  }

  public boolean isQuoted() {
    return form == Form.ATOM && (head.startsWith("\"") || head.startsWith("'"));
  }

  /** What stands between a literal's quotes, with its escapes undone. */
  public String unquoted() {
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < head.length() - 1; i++) {
      char letter = head.charAt(i);
      if (letter == '\\') {
        letter = head.charAt(++i);
        int named = "btnfr".indexOf(letter);
        if (named >= 0) {
          letter = "\b\t\n\f\r".charAt(named);
        } else if (letter == 'u') {
          letter = (char) Integer.parseInt(head, i + 1, i + 5, 16);
          i += 4;
        }
      }
      text.append(letter);
    }
    return text.toString();
  }

  public String text() {
    if (form == Form.ATOM) {
      return head;
    } else if (form == Form.CAST) {
      return "(" + head + ") " + part(0).text();
    } else if (form == Form.PAIR) {
      return part(0).text() + "=" + part(1).text();
    }
    StringJoiner text = new StringJoiner(", ", head + form.open, form.close);
    for (Term part : parts) {
      text.add(part.text());
    }
    return text.toString();
  }
}
