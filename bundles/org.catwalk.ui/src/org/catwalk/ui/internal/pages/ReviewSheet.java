package org.catwalk.ui.internal.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.sequence.Sequence;
import org.catwalk.ui.internal.look.Icon;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Rows;
import org.eclipse.swt.graphics.Image;

/** A run's questions, each with the reply to it. */
final class ReviewSheet implements Sheet<ReviewSheet.Asked> {
  /** Compared by identity, since a question can hold thousands of entries. */
  static final class Asked {
    final Review review;
    final Question question;

    Asked(Review review, Question question) {
      this.review = review;
      this.question = question;
    }

    boolean isOpen() {
      return review.reply(question) == null;
    }
  }

  private record Questions(Review review, List<Question> questions) implements Rows<Asked> {
    @Override
    public long size() {
      return questions.size();
    }

    @Override
    public List<Asked> get(long first, int count) {
      return new Listed<>(questions)
          .get(first, count).stream().map(question -> new Asked(review, question)).toList();
    }

    @Override
    public boolean continues(Rows<Asked> earlier) {
      return earlier instanceof Questions rows && rows.review == review && rows.size() <= size();
    }
  }

  @Override
  public List<Column<Asked>> columns() {
    Briefs briefs = new Briefs();
    return List.of(
        new Column<>(
            "Sequence",
            52,
            Column.Content.STATEMENTS,
            asked -> {
              Sequence sequence = asked.question.sequence();
              return sequence == null
                  ? String.join(" ", asked.question.statements())
                  : briefs.of(sequence);
            }),
        new Column<>(
            "Outcome",
            33,
            asked ->
                asked.question.kind() == Question.Kind.STALE
                    ? asked.question.remark()
                    : asked.question.outcome()),
        new Column<>("Answer", 15, ReviewSheet::answer));
  }

  private static String answer(Asked asked) {
    Reply reply = asked.review.reply(asked.question);
    return reply != null
        ? reply.text(asked.question)
        : switch (asked.question.kind()) {
          case NEW -> "open";
          case CHANGED, SIDE_EFFECT -> "mismatch";
          case STALE -> "stale";
        };
  }

  @Override
  public Rows<Asked> rows(Result result) {
    return new Questions(result.review(), result.review().questions());
  }

  @Override
  public Detail detail(Asked asked) {
    Question question = asked.question;
    List<String> remarks = new ArrayList<>();
    switch (question.kind()) {
      case NEW -> {
        remarks.add("Outcome: " + question.outcome());
        question.likewise().forEach(other -> remarks.add("Likewise: " + other));
        remarks.add("It decides " + Words.count(asked.review.rows(question), "sequence") + ".");
      }
      case CHANGED, SIDE_EFFECT ->
          remarks.add(
              question.remark()
                  + ". Accepting replaces "
                  + Words.count(question.entries().size(), "answer")
                  + ".");
      case STALE ->
          remarks.add(question.remark() + ". Stale answers are kept until you drop them.");
    }
    return new Detail(
        remarks,
        question.statements(),
        Optional.of(new SourceLink(question.place().className(), question.place().line())));
  }

  @Override
  public Optional<Image> icon(Asked asked) {
    Reply reply = asked.review.reply(asked.question);
    Icon icon =
        switch (asked.question.kind()) {
          case NEW -> reply == null ? Icon.QUESTION : reply.accepted() ? Icon.PASSED : Icon.PAW;
          case CHANGED, SIDE_EFFECT -> reply == null ? Icon.PAW : Icon.PASSED;
          case STALE -> Icon.RETURNED;
        };
    return Optional.of(icon.image());
  }

  @Override
  public String whyEmpty(Report report) {
    return report.status() == Status.COMPLETE
        ? "The oracle has no questions."
        : "No questions so far.";
  }
}
