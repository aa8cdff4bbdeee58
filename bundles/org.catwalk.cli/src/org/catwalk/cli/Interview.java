package org.catwalk.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Literals;
import org.eclipse.jdt.annotation.Nullable;

/** Puts a run's questions to the user at a terminal, a page at a time. */
final class Interview {
  private static final int PAGE = 20;
  private static final String HELP =
      """
        a          accept the new questions on this page      a all   accept every new question
        a 1 3-5    accept these; a changed outcome is accepted, and a stale answer dropped, only so
        r 2        reject                                     e 2 7   reject, and expect 7
        s 2        show what is accepted with it              u       undo
        Enter      next page                                  q       leave the rest open
      """;

  private final Review review;
  private final String className;
  private final BufferedReader in;
  private final PrintWriter out;
  private final List<Question> questions;

  /** Where the page begins in the list. */
  private int from;

  private List<Integer> page = List.of();
  private int steps;

  Interview(Review review, String className, BufferedReader in, PrintWriter out) {
    this.review = review;
    this.className = className;
    this.in = in;
    this.out = out;
    questions =
        review.questions().stream().filter(question -> review.reply(question) == null).toList();
  }

  void hold() throws IOException {
    if (questions.isEmpty()) {
      return;
    }
    out.print(
        className
            + ": "
            + Words.count(questions.size(), "question")
            + ". Each answer is saved at once.\n"
            + HELP);
    show();
    for (String line = prompt(); line != null && !line.equalsIgnoreCase("q"); line = prompt()) {
      if (line.isEmpty() && nextPage().isEmpty()) {
        return;
      }
      try {
        obey(line);
      } catch (ParseException e) {
        out.println("Not understood: " + e.getMessage() + ".");
      } catch (CannotRunException e) {
        out.println(e.getMessage());
      }
    }
  }

  private @Nullable String prompt() throws IOException {
    out.print(
        page.isEmpty()
            ? "No more questions. Enter to finish, u to undo> "
            : "a, r, e, s, u, q or ?> ");
    out.flush();
    String line = in.readLine();
    return line == null ? null : line.strip();
  }

  private void obey(String line) throws ParseException, CannotRunException {
    String[] words = (line + "  ").split("\\s+", 2);
    String rest = words[1].strip();
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "" -> from = nextPage().get(0);
      case "a" ->
          answer(
              rest.isEmpty()
                  ? fresh(page.stream().map(questions::get).toList())
                  : rest.equalsIgnoreCase("all") ? fresh(questions) : numbered(rest),
              Reply.ACCEPT);
      case "r" -> answer(numbered(rest), Reply.REJECT);
      case "e" -> {
        String[] parts = (rest + " ").split("\\s+", 2);
        List<Question> chosen = numbered(parts[0]);
        answer(chosen, Reply.expecting(parts[1].strip(), chosen.get(0)));
      }
      case "u" -> undo();
      case "s" -> {
        numbered(rest).forEach(this::detail);
        return;
      }
      default -> {
        out.print(HELP);
        return;
      }
    }
    show();
  }

  private void answer(List<Question> chosen, Reply reply)
      throws ParseException, CannotRunException {
    if (chosen.isEmpty() || !chosen.stream().allMatch(reply::suits)) {
      throw new ParseException(
          "a changed outcome or a stale answer can only be accepted, by its number", 0);
    }
    steps += review.answer(chosen, reply) ? 1 : 0;
  }

  private void undo() throws ParseException, CannotRunException {
    if (steps == 0) {
      throw new ParseException("there is nothing to undo", 0);
    }
    from = Math.min(from, questions.indexOf(review.undo().get(0)));
    steps--;
  }

  private List<Question> fresh(List<Question> among) {
    return among.stream()
        .filter(question -> question.kind() == Question.Kind.NEW && review.reply(question) == null)
        .toList();
  }

  private List<Question> numbered(String ranges) throws ParseException {
    List<Question> chosen = new ArrayList<>();
    for (String range : ranges.split("[\\s,]+")) {
      String[] ends =
          range.matches("[0-9]{1,9}(-[0-9]{1,9})?") ? range.split("-") : new String[] {"0"};
      int first = Integer.parseInt(ends[0]);
      int last = Integer.parseInt(ends[ends.length - 1]);
      if (first < 1 || last < first || last > questions.size()) {
        throw new ParseException("give numbers from 1 to " + questions.size(), 0);
      }
      chosen.addAll(questions.subList(first - 1, last));
    }
    return chosen;
  }

  private List<Integer> nextPage() {
    return page.isEmpty() ? page : open(page.get(page.size() - 1) + 1);
  }

  private List<Integer> open(int start) {
    return IntStream.range(start, questions.size())
        .filter(i -> review.reply(questions.get(i)) == null)
        .limit(PAGE)
        .boxed()
        .toList();
  }

  private void show() {
    page = open(from);
    out.println();
    for (int i : page) {
      Question question = questions.get(i);
      String note =
          switch (question.kind()) {
            case NEW ->
                question.outcome()
                    + (question.likewise().isEmpty()
                        ? ""
                        : "  (+" + question.likewise().size() + " likewise)");
            case CHANGED, SIDE_EFFECT -> "CHANGED: " + question.outcome();
            case STALE -> "STALE: " + question.remark();
          };
      out.println(
          Literals.oneLine(
              String.format(
                  Locale.ROOT,
                  "%4d  %s  // %s",
                  i + 1,
                  String.join(" ", question.statements()),
                  note)));
    }
  }

  private void detail(Question question) {
    List<String> lines =
        question.kind() == Question.Kind.NEW
            ? question.likewise()
            : question.entries().stream()
                .map(entry -> entry.sequence() + " -> " + entry.outcome())
                .toList();
    out.println(
        lines.isEmpty()
            ? "      Nothing else."
            : lines.stream()
                .map(line -> "      " + Literals.oneLine(line))
                .collect(Collectors.joining("\n")));
  }
}
