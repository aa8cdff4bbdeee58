package org.catwalk.engine.oracle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Replies given at one time, and what they did to the file, so that it can be undone. */
final class Change {
  final Map<Question, Reply> replies = new IdentityHashMap<>();

  /** Those that they replace. */
  final Map<Question, Reply> earlier = new IdentityHashMap<>();

  private final List<Question> order = new ArrayList<>();
  private final Deque<Edit> edits = new ArrayDeque<>();

  private record Edit(String sequence, @Nullable Entry before, @Nullable Entry after) {}

  void add(Question question, Reply reply, @Nullable Reply replaced) {
    order.add(question);
    replies.put(question, reply);
    if (replaced != null) {
      earlier.put(question, replaced);
    }
  }

  List<Question> questions() {
    return List.copyOf(order);
  }

  void apply(Map<String, Entry> file) {
    edits.clear();
    for (Question question : order) {
      Reply reply = Objects.requireNonNull(replies.get(question));
      for (Entry entry : question.entries()) {
        Entry now = file.get(entry.sequence());
        boolean own = question.kind() != Question.Kind.NEW || entry == question.entry();
        if (question.kind() == Question.Kind.STALE) {
          edit(file, entry, null);
        } else if (own) {
          edit(file, entry, reply.accepted() ? entry : entry.rejected(reply.expected()));
        } else if (reply.accepted() ? now == null : entry.equals(now)) {
          edit(file, entry, reply.accepted() ? entry : null);
        }
      }
    }
  }

  /** What somebody else has changed since then stays. */
  void revert(Map<String, Entry> file) {
    for (Edit edit : edits) {
      if (Objects.equals(file.get(edit.sequence), edit.after)) {
        put(file, edit.sequence, edit.before);
      }
    }
  }

  private void edit(Map<String, Entry> file, Entry entry, @Nullable Entry after) {
    edits.push(new Edit(entry.sequence(), file.get(entry.sequence()), after));
    put(file, entry.sequence(), after);
  }

  private static void put(Map<String, Entry> file, String sequence, @Nullable Entry entry) {
    if (entry == null) {
      file.remove(sequence);
    } else {
      file.put(sequence, entry);
    }
  }
}
