package org.catwalk.jdt.oracles;

import java.util.List;
import java.util.Optional;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.oracle.Reply;
import org.catwalk.jdt.internal.markers.FindingMarker;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IMarker;

/**
 * A marker's mismatch, whose new outcome can be accepted.
 *
 * @param question tells its question from others, in any run that raises it
 */
public record MarkedMismatch(Target target, String question) {

  /** Empty for other markers, and for a mismatch that is a crash. */
  public static Optional<MarkedMismatch> of(IMarker marker) {
    String question = marker.getAttribute(FindingMarker.QUESTION, "");
    return question.isEmpty()
        ? Optional.empty()
        : Optional.of(new MarkedMismatch(FindingMarker.target(marker), question));
  }

  /** False when the run has not raised it. */
  public boolean acceptIn(Run run) {
    if (!run.target().isSameAs(target) || !(run.state() instanceof RunState.Reporting reporting)) {
      return false;
    }
    List<Question> raised =
        reporting.result().review().questions().stream()
            .filter(
                each ->
                    each.kind() != Question.Kind.NEW
                        && FindingMarker.identify(each).equals(question))
            .toList();
    if (!raised.isEmpty()) {
      Answers.save(target, reporting.result(), review -> review.answer(raised, Reply.ACCEPT));
    }
    return !raised.isEmpty();
  }
}
