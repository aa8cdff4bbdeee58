package org.catwalk.engine.oracle;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Settings;
import org.eclipse.jdt.annotation.Nullable;

/** The format of an oracle, as docs/oracles.md describes it. */
public final class OracleText {
  private static final int VERSION = 1;
  private static final String HEADER = "CatWalk oracle, format ";
  private static final String END = "end";

  private final Map<String, Entry> entries = new TreeMap<>();
  private final Map<String, Integer> lines = new HashMap<>();

  /** Most calls recur in many lines. */
  private final Map<String, String> shared = new HashMap<>();

  private List<String> previous = List.of();
  private boolean begun;
  private boolean ended;

  private OracleText() {}

  /**
   * The entries by their sequences, sorted.
   *
   * @throws ParseException whose offset is the number of the line
   */
  public static Map<String, Entry> read(String text) throws ParseException {
    OracleText reader = new OracleText();
    int number = 0;
    for (String line : text.replaceFirst("^\uFEFF", "").lines().toList()) {
      number++;
      try {
        reader.line(line.strip(), number);
      } catch (ParseException e) {
        throw new ParseException(e.getMessage(), number);
      }
    }
    if (!reader.ended) {
      throw new ParseException(
          "the file stops before its last line, '" + END + "'", Math.max(1, number));
    }
    return reader.entries;
  }

  public static String write(Collection<Entry> sorted) {
    StringBuilder text = new StringBuilder(HEADER + VERSION + "\n");
    for (Entry entry : sorted) {
      String expected = entry.expected();
      text.append(entry.sequence()).append(" -> ").append(entry.outcome());
      text.append(" | ")
          .append(entry.effect().text())
          .append(" | ")
          .append(Words.of(entry.ruling()));
      text.append(expected == null ? "" : ", expected " + expected).append('\n');
    }
    return text.append(END).append('\n').toString();
  }

  private void line(String line, int number) throws ParseException {
    TermReader reader = new TermReader(line);
    if (reader.isAtEnd()) {
      return;
    } else if (reader.take("<<<<<<<")
        || reader.take("=======")
        || reader.take(">>>>>>>")
        || reader.take("|||||||")) {
      throw new ParseException("a merge conflict is unresolved", 0);
    } else if (!begun) {
      header(reader);
      begun = true;
    } else if (line.equalsIgnoreCase(END)) {
      ended = true;
    } else {
      Entry entry = entry(reader);
      String sequence = entry.sequence();
      add(sequence, entry, entries.get(sequence), number);
    }
  }

  private void add(String sequence, Entry entry, @Nullable Entry known, int number)
      throws ParseException {
    // Two branches may have accepted one sequence, once in its own right and once likewise.
    if (known != null
        && !(OutcomeText.agree(known.outcome(), entry.outcome())
            && known.judge(known.outcome()) == entry.judge(entry.outcome())
            && Objects.equals(known.expected(), entry.expected()))) {
      throw new ParseException(
          "line " + lines.get(sequence) + " says something else of the same sequence", 0);
    } else if (known == null || known.ruling() == Entry.Ruling.LIKEWISE) {
      entries.put(sequence, entry);
      lines.put(sequence, number);
    }
  }

  private static void header(TermReader reader) throws ParseException {
    String version = reader.take(HEADER) ? reader.word() : "";
    if (!version.matches("[1-9][0-9]*")) {
      throw new ParseException("expected '" + HEADER + VERSION + "'", 0);
    } else if (!version.equals(String.valueOf(VERSION))) {
      throw new ParseException(
          "format version " + version + " needs a newer CatWalk; this one reads " + VERSION, 0);
    }
    reader.end();
  }

  private Entry entry(TermReader reader) throws ParseException {
    List<String> calls = new ArrayList<>();
    do {
      // In a sorted file, most of a line repeats the one before.
      boolean repeated =
          calls.size() < previous.size() && reader.takeExactly(previous.get(calls.size()), ';');
      calls.add(repeated ? previous.get(calls.size()) : share(reader.term()));
    } while (calls.size() <= Settings.MAX_DEPTH && reader.take(";"));
    previous = calls;
    reader.expect("->");
    String outcome = share(reader.term());
    reader.expect("|");
    Effect effect = effect(reader, calls.size() - 1);
    reader.expect("|");
    for (Entry.Ruling ruling : Entry.Ruling.values()) {
      if (reader.take(ruling.name())) {
        String expected = null;
        if (ruling == Entry.Ruling.REJECTED && reader.take(",")) {
          reader.expect("expected");
          expected = reader.term().text();
        }
        reader.end();
        return new Entry(List.copyOf(calls), outcome, ruling, expected, effect);
      }
    }
    throw reader.missing("accepted, likewise or rejected");
  }

  private String share(Term term) {
    return shared.computeIfAbsent(term.text(), text -> text);
  }

  private static Effect effect(TermReader reader, int position) throws ParseException {
    for (Effect.Kind kind : Effect.Kind.values()) {
      if (reader.take(kind.words)) {
        if (kind != Effect.Kind.RETURNS) {
          return new Effect(kind, 0);
        }
        String target = reader.word();
        if (!target.matches("[0-9]{1,2}") || Integer.parseInt(target) >= position) {
          throw reader.missing("the number of an earlier call");
        }
        return Effect.loop(position, Integer.parseInt(target));
      }
    }
    throw reader.missing("an effect, such as 'new state' or 'no change',");
  }
}
