package org.catwalk.cli.report;

import java.io.IOException;
import java.util.List;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Words;

/** The page of the text report that tells what the oracle still lacks, and what it has too much. */
record OraclePage(Page page, Result result) {

  /** Lists no more than so many of the open questions. */
  void write(int most) throws IOException {
    Review review = result.review();
    List<Question> open = review.open(Question.Kind.NEW);
    int raised = result.report().summary().questions();
    page.heading("Oracle: " + review.file().path());
    page.line(
        1,
        raised == 0
            ? "No questions"
            : Words.count(raised, "question")
                + ": "
                + Words.number(raised - open.size())
                + " answered, "
                + Words.number(open.size())
                + " open");
    for (Question question : open.subList(0, Math.min(most, open.size()))) {
      page.line(2, String.join(" ", question.statements()) + "  // " + question.outcome());
    }
    if (open.size() > most) {
      page.line(2, "and " + Words.number(open.size() - most) + " more; --sequences lists them all");
    }
    if (!open.isEmpty()) {
      page.line(1, "Run validate in a terminal to answer them, or with --accept-all.");
    }
    for (Question question : review.questions()) {
      if (question.kind() == Question.Kind.STALE) {
        page.line(
            1, (review.reply(question) == null ? "Stale: " : "Dropped: ") + question.remark());
      }
    }
    if (!review.open(Question.Kind.STALE).isEmpty()) {
      page.line(1, "Stale answers are kept until --drop-stale removes them.");
    }
  }
}
