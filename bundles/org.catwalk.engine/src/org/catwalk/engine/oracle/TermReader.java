package org.catwalk.engine.oracle;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.catwalk.engine.sequence.Literals;

/** Reads terms, and the marks between them, from one line. */
final class TermReader {
  private static final int DEEPEST = 100;
  private static final Pattern BLANKS = Pattern.compile("\\h+");
  private static final String MARKS = "()[]{},;=|\"'";
  private static final List<Term.Form> BRACKETED =
      List.of(Term.Form.CALL, Term.Form.LIST, Term.Form.BRACES);

  private final String line;
  private int at;

  TermReader(String line) {
    this.line = line;
  }

  static Term whole(String text) throws ParseException {
    TermReader reader = new TermReader(text);
    Term term = reader.term();
    reader.end();
    return term;
  }

  Term term() throws ParseException {
    return term(0);
  }

  /** Passes over a mark or a keyword in any letter case, if it comes next. */
  boolean take(String mark) {
    skipBlanks();
    boolean found = line.regionMatches(true, at, mark, 0, mark.length());
    at += found ? mark.length() : 0;
    return found;
  }

  void expect(String mark) throws ParseException {
    if (!take(mark)) {
      throw missing("'" + mark + "'");
    }
  }

  /** Passes over a text, if it comes next and a mark follows it. */
  boolean takeExactly(String text, char mark) {
    skipBlanks();
    int after = at + text.length();
    boolean found =
        after < line.length() && line.charAt(after) == mark && line.startsWith(text, at);
    at = found ? after : at;
    return found;
  }

  boolean isAtEnd() {
    skipBlanks();
    return at == line.length();
  }

  void end() throws ParseException {
    if (!isAtEnd()) {
      throw missing("the end of the line");
    }
  }

  ParseException missing(String wanted) {
    return new ParseException("expected " + wanted + " at column " + (at + 1), at);
  }

  /** Everything up to the next mark. Type arguments and an array type's brackets are no marks. */
  String word() {
    skipBlanks();
    int start = at;
    for (int angles = 0; at < line.length() && !line.startsWith("->", at); at++) {
      char letter = line.charAt(at);
      angles += letter == '<' ? 1 : letter == '>' ? -1 : 0;
      if (at > start && line.startsWith("[]", at)) {
        at++;
      } else if (MARKS.indexOf(letter) >= 0 && !(letter == ',' && angles > 0)) {
        break;
      }
    }
    return BLANKS.matcher(line.substring(start, at)).replaceAll(" ").strip();
  }

  private Term term(int depth) throws ParseException {
    Term term = single(depth);
    return depth > 0 && take("=") ? Term.pair(term, single(depth)) : term;
  }

  private Term single(int depth) throws ParseException {
    if (depth > DEEPEST) {
      throw missing("less nesting");
    } else if (take("(")) {
      String type = word();
      expect(")");
      return Term.cast(type, single(depth + 1));
    } else if (line.startsWith("\"", at) || line.startsWith("'", at)) {
      return quoted();
    }
    String head = word();
    for (Term.Form form : BRACKETED) {
      if (take(form.open)) {
        List<Term> parts = parts(form, depth);
        // A head with empty square brackets reads as one word.
        boolean word = form == Term.Form.LIST && parts.isEmpty() && !head.isEmpty();
        return word ? Term.atom(head + "[]") : new Term(form, head, parts);
      }
    }
    if (head.isEmpty()) {
      throw missing("a call or a value");
    }
    return Term.atom(head);
  }

  private List<Term> parts(Term.Form form, int depth) throws ParseException {
    List<Term> parts = new ArrayList<>();
    if (!take(form.close)) {
      do {
        parts.add(term(depth + 1));
      } while (take(","));
      expect(form.close);
    }
    return parts;
  }

  private Term quoted() throws ParseException {
    int start = at;
    char quote = line.charAt(at++);
    while (at < line.length() && line.charAt(at) != quote) {
      if (line.charAt(at++) == '\\') {
        escape();
      }
    }
    if (at == line.length()) {
      throw missing("a closing quote");
    }
    Term literal = Term.atom(line.substring(start, ++at));
    String content = literal.unquoted();
    if (quote == '\'' && content.length() != 1) {
      throw missing("one character in quotes");
    }
    return Term.atom(Literals.of(quote == '"' ? content : Character.valueOf(content.charAt(0))));
  }

  private void escape() throws ParseException {
    if (at < line.length() && "btnfr\\\"'".indexOf(line.charAt(at)) >= 0) {
      at++;
    } else if (at + 5 <= line.length() && line.substring(at, at + 5).matches("u\\p{XDigit}{4}")) {
      at += 5;
    } else {
      throw missing("one of Java's escapes");
    }
  }

  private void skipBlanks() {
    while (at < line.length()
        && (Character.isWhitespace(line.charAt(at)) || Character.isSpaceChar(line.charAt(at)))) {
      at++;
    }
  }
}
