package org.catwalk.engine.results;

import org.catwalk.engine.Request;
import org.catwalk.engine.oracle.Review;

/**
 * A report and the sequences behind it. Closing it deletes the file that holds them.
 *
 * @param found the report before any of the run's questions was answered
 * @param review it has no questions below VALIDATION
 */
public record Result(Request request, Report found, Sequences sequences, Review review)
    implements AutoCloseable {
  /** With the verdicts and findings that follow from the answers so far. */
  public Report report() {
    return review.judge(found);
  }

  @Override
  public void close() {
    sequences.close();
  }
}
