package org.catwalk.engine.oracle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.results.FindingKind;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Summary;
import org.catwalk.engine.results.Verdict;
import org.catwalk.engine.sequence.Sequence;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One run's questions, and the replies to them. A reply is in the file before it counts, and from
 * then on shows in the run's verdicts, summary and findings. Any thread may use it.
 */
public final class Review {
  private final OracleFile file;
  private final List<Question> questions = new ArrayList<>();
  private final Map<Long, Standing> standings = new HashMap<>();
  private final Deque<Change> done = new ArrayDeque<>();
  private final Deque<Change> undone = new ArrayDeque<>();

  /** Held while the file is written, so that readers never wait for the disk. */
  private final Object writing = new Object();

  /** For each verdict, how many rows the replies have moved to it. */
  private final long[] shift = new long[Verdict.values().length];

  /** The answered questions that add or remove a finding, by their places in the list. */
  private final SortedMap<Integer, Question> notable = new TreeMap<>();

  private final int[] open = new int[Question.Kind.values().length];
  private List<Question> snapshot = List.of();
  private int revision;
  private @Nullable Report lastFound;
  private @Nullable Report lastJudged;

  /** Rows may be counted for a key before its question comes, or without one ever coming. */
  private static final class Standing {
    int index = -1;
    long rows;
    @Nullable Reply reply;
  }

  public Review(OracleFile file) {
    this.file = file;
  }

  public OracleFile file() {
    return file;
  }

  /** For the supervisor. */
  public synchronized void add(Agenda agenda) {
    for (Question question : agenda.questions()) {
      standing(question.key()).index = questions.size();
      questions.add(question);
      open[question.kind().ordinal()]++;
    }
    agenda
        .rows()
        .forEach(
            (key, count) -> {
              Standing standing = standing(key);
              standing.rows += count;
              move(standing, count);
            });
    lastFound = null;
  }

  /** Answered or not, in the order in which the run met them. The list only ever grows. */
  public synchronized List<Question> questions() {
    snapshot = snapshot.size() == questions.size() ? snapshot : List.copyOf(questions);
    return snapshot;
  }

  /** How many questions of these kinds have no reply. */
  public synchronized int countOpen(Question.Kind... kinds) {
    return Stream.of(kinds).mapToInt(kind -> open[kind.ordinal()]).sum();
  }

  /** Those of a kind that have no reply. */
  public synchronized List<Question> open(Question.Kind kind) {
    return questions.stream()
        .filter(question -> question.kind() == kind && reply(question) == null)
        .toList();
  }

  public synchronized @Nullable Reply reply(Question question) {
    return standing(question.key()).reply;
  }

  /** How many of the run's rows get their verdict from the answer. */
  public synchronized long rows(Question question) {
    return standing(question.key()).rows;
  }

  /**
   * Gives one reply to each question that it suits, as one step to undo. False if it is nothing
   * new.
   */
  public boolean answer(List<Question> chosen, Reply reply) throws CannotRunException {
    synchronized (writing) {
      Change change = new Change();
      for (Question question : chosen) {
        if (reply.suits(question) && !Objects.equals(reply, reply(question))) {
          change.add(question, reply, reply(question));
        }
      }
      if (!change.replies.isEmpty()) {
        file.update(change::apply);
        synchronized (this) {
          undone.clear();
          settle(change, change.replies, done);
        }
      }
      return !change.replies.isEmpty();
    }
  }

  /** Grows with each step that is taken or taken back. */
  public synchronized int revision() {
    return revision;
  }

  public synchronized boolean canUndo() {
    return !done.isEmpty();
  }

  public synchronized boolean canRedo() {
    return !undone.isEmpty();
  }

  /** Takes back the last step, if there is one, and tells which questions it had answered. */
  public List<Question> undo() throws CannotRunException {
    return step(done, undone);
  }

  public List<Question> redo() throws CannotRunException {
    return step(undone, done);
  }

  private List<Question> step(Deque<Change> from, Deque<Change> to) throws CannotRunException {
    synchronized (writing) {
      if (from.isEmpty()) {
        return List.of();
      }
      Change change = from.element();
      file.update(from == done ? change::revert : change::apply);
      synchronized (this) {
        settle(from.pop(), from == done ? change.earlier : change.replies, to);
      }
      return change.questions();
    }
  }

  private void settle(Change change, Map<Question, Reply> valid, Deque<Change> history) {
    change.replies.keySet().forEach(question -> settle(question, valid.get(question)));
    history.push(change);
    revision++;
    lastFound = null;
  }

  private void settle(Question question, @Nullable Reply reply) {
    Standing standing = standing(question.key());
    open[question.kind().ordinal()] += (reply == null ? 1 : 0) - (standing.reply == null ? 1 : 0);
    move(standing, -standing.rows);
    standing.reply = reply;
    move(standing, standing.rows);
    if (reply != null && (question.kind() != Question.Kind.NEW || !reply.accepted())) {
      notable.put(standing.index, question);
    } else {
      notable.remove(standing.index);
    }
  }

  /** Moves rows from the verdict that the run gave them to the one that the reply does. */
  private void move(Standing standing, long rows) {
    if (standing.reply != null) {
      Question question = questions.get(standing.index);
      Verdict given = question.kind() == Question.Kind.NEW ? Verdict.UNCHECKED : Verdict.FAILED;
      shift[given.ordinal()] -= rows;
      shift[verdict(question.key(), given).ordinal()] += rows;
    }
  }

  private Standing standing(long key) {
    return standings.computeIfAbsent(key, absent -> new Standing());
  }

  /** The verdict on a row that depends on the question with this key, and was given another. */
  public synchronized Verdict verdict(long key, Verdict given) {
    Standing standing = standing(key);
    Reply reply = standing.reply;
    if (reply == null) {
      return given;
    } else if (questions.get(standing.index).kind() == Question.Kind.SIDE_EFFECT) {
      // The prediction is withdrawn, and the next run asks.
      return Verdict.UNCHECKED;
    }
    return reply.accepted() ? Verdict.PASSED : Verdict.FAILED;
  }

  /** The report as it is after the replies so far. */
  public synchronized Report judge(Report found) {
    Report judged = lastJudged;
    if (done.isEmpty()) {
      return found;
    } else if (judged == null || found != lastFound) {
      judged = found.withVerdicts(summary(found.summary()), findings(found.findings()));
      lastJudged = judged;
      lastFound = found;
    }
    return judged;
  }

  private Summary summary(Summary found) {

    return found.withVerdicts(
        found.passed() + shift[Verdict.PASSED.ordinal()],
        found.failed() + shift[Verdict.FAILED.ordinal()],
        found.questions());
  }

  private List<Finding> findings(List<Finding> found) {
    List<Finding> findings = new ArrayList<>(found);
    Set<String> rejected = new HashSet<>();
    for (Question question : notable.values()) {
      Reply reply = reply(question);
      Sequence sequence = question.sequence();
      if (reply == null || sequence == null) {
        continue;
      } else if (question.kind() != Question.Kind.NEW) {
        findings.removeIf(question::concerns);
      } else if (!reply.accepted() && rejected.add(sequence.last().member().signature())) {
        String message =
            question.entry().rejected(reply.expected()).complaint(question.entry().outcome());
        findings.add(
            new Finding(
                FindingKind.ORACLE_MISMATCH,
                sequence.last().member().signature(),
                question.place(),
                message,
                sequence,
                null));
      }
    }
    findings.sort(Comparator.comparing(Finding::severity));
    return List.copyOf(findings);
  }
}
