package org.catwalk.ui.internal.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.ui.internal.wilfrid.Gait;

/** Says in words what Wilfrid shows. */
record Caption(String headline, String detail) {
  static final Caption IDLE = new Caption("Wilfrid is ready", "No class has been explored yet.");

  static Caption of(Run run, RunState state) {
    String name = run.target().simpleName();
    if (state instanceof RunState.Reporting reporting) {
      Report report = reporting.result().report();
      return new Caption(headline(run, report), detail(reporting));
    }
    return state instanceof RunState.Failed
        ? new Caption(name + " could not be explored", run.target().qualifiedName())
        : new Caption("Exploring " + name + "…", "Starting the worker.");
  }

  private static String headline(Run run, Report report) {
    String name = run.target().simpleName();
    String findings =
        report.findings().isEmpty()
            ? "no findings"
            : Words.count(report.findings().size(), "finding");
    return switch (report.status()) {
      case RUNNING ->
          (run.isCancelled() ? "Stopping " : "Exploring ")
              + name
              + "… "
              + (Gait.under(report.memoryUse()).isStrained()
                  ? "memory is running low (" + Math.round(100 * report.memoryUse()) + "% in use)"
                  : findings + " so far");
      case COMPLETE ->
          name
              + ": "
              + (report.cycles().isEmpty() && report.findings().isEmpty()
                  ? Words.count(report.operations().size(), "operation")
                  : findings);
      case CANCEL -> name + ": incomplete, stopped with " + findings;
      case TIME -> name + ": incomplete, out of time with " + findings;
      case MEMORY -> name + ": incomplete, out of memory with " + findings;
    };
  }

  private static String detail(RunState.Reporting reporting) {
    Report report = reporting.result().report();
    Settings settings = reporting.result().request().settings();
    Modality modality = settings.get(Settings.MODALITY);
    String seconds = String.format(Locale.ROOT, " in %.1f s", reporting.elapsed().toMillis() / 1e3);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        modality.includes(Modality.EXPLORATION)
            ? Words.count(report.summary().executed(), "sequence")
                + seconds
                + " (%s, depth %d)."
                    .formatted(settings.get(Settings.STRATEGY), settings.get(Settings.DEPTH))
            : modality + seconds + ".");
    long troubled = report.operations().stream().filter(each -> each.problem() != null).count();
    if (troubled > 0) {
      sentences.add(
          "Protocol Analysis has a remark on " + Words.count(troubled, "operation") + ".");
    }
    sentences.addAll(report.notes());
    return String.join(" ", sentences);
  }
}
