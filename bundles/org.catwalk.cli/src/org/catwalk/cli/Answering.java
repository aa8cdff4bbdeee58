package org.catwalk.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import org.catwalk.cli.options.Invocation;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.engine.oracle.Review;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;

/** Answers a run's questions as the options say or, at a terminal, as the user does. */
record Answering(Invocation invocation, Terminal terminal) {
  void answer(Result result) throws CannotRunException, IOException {
    Review review = result.review();
    if (terminal.isCancelled()
        || result.request().settings().get(Settings.MODALITY) != Modality.VALIDATION) {
      return;
    }
    if (invocation.dropStale()) {
      review.answer(review.open(Question.Kind.STALE), Reply.ACCEPT);
    }
    if (invocation.acceptAll()) {
      review.answer(review.open(Question.Kind.NEW), Reply.ACCEPT);
      return;
    }
    // From Java 22 to 24, the default provider gives a console even to a pipe.
    System.setProperty("jdk.console", "java.base");
    Console console = System.console();
    if (console != null) {
      terminal.asking = true;
      try {
        new Interview(
                review,
                result.report().className(),
                new BufferedReader(console.reader()),
                console.writer())
            .hold();
      } finally {
        terminal.asking = false;
      }
    }
  }
}
