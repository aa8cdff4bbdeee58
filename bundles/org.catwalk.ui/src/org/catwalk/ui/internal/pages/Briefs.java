package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.catwalk.engine.sequence.Call;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.engine.sequence.Value;

/**
 * Writes sequences without the variable that their statements share, so that they fit in a cell.
 */
final class Briefs {
  private static final int MOST_REMEMBERED = 10_000;

  /** A filter asks for millions of sequences, which are made of few different calls. */
  private final Map<Call, String> remembered = new ConcurrentHashMap<>();

  String of(Sequence sequence) {
    StringBuilder brief = new StringBuilder(128);
    for (Call call : sequence.calls()) {
      if (!readsAlikeAnywhere(call) || call.member().kind() == Member.Kind.INITIALISER) {
        // Initialising the class takes no statement.
        List<String> statements = statements(sequence);
        return statements.isEmpty()
            ? "(the class, just initialised)"
            : String.join(" ", statements);
      }
      String statement = remembered.get(call);
      brief
          .append(statement == null ? remember(sequence.calls().get(0), call) : statement)
          .append(' ');
    }
    return brief.substring(0, brief.length() - 1);
  }

  /** Any other argument may name the result of an earlier call. */
  private static boolean readsAlikeAnywhere(Call call) {
    for (Value argument : call.arguments()) {
      if (!(argument instanceof Value.Literal || argument instanceof Value.Null)) {
        return false;
      }
    }
    return true;
  }

  private String remember(Call start, Call call) {
    if (remembered.size() > MOST_REMEMBERED) {
      remembered.clear();
    }
    List<String> statements =
        statements(new Sequence(call == start ? List.of(start) : List.of(start, call)));
    String statement = statements.get(statements.size() - 1);
    remembered.put(call, statement);
    return statement;
  }

  private static List<String> statements(Sequence sequence) {
    String subject = JavaText.subject(sequence);
    String declaration =
        sequence.calls().get(0).member().typing().result().source() + " " + subject + " = ";
    List<String> statements = new ArrayList<>();
    for (String statement : sequence.statements()) {
      String prefix = statement.startsWith(declaration) ? declaration : subject + ".";
      statements.add(
          statement.startsWith(prefix) ? statement.substring(prefix.length()) : statement);
    }
    return statements;
  }
}
