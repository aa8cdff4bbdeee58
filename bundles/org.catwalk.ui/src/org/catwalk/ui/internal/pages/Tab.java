package org.catwalk.ui.internal.pages;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.catwalk.engine.oracle.Question;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.engine.results.Words;
import org.catwalk.engine.settings.Modality;
import org.catwalk.engine.settings.Settings;
import org.catwalk.jdt.runs.RunState;
import org.eclipse.swt.widgets.Composite;

/**
 * A page that a result has.
 *
 * @param name identifies it from run to run
 * @param title the name as the tab shows it: shortened, or with a count
 */
public record Tab(String name, String title, Function<Composite, Page> factory) {
  private static final int MOST_CYCLES_NAMED_IN_FULL = 4;
  private static final String PROTOCOL = "Protocol Analysis";
  private static final String ALGEBRA = "Algebraic Analysis";
  private static final String SUMMARY = "Test Summary";
  private static final String FINDINGS = "Findings";
  public static final String REVIEW = "Review";

  /** Flicking through the cycles of a quicker run would show nothing for long enough to read. */
  private static final Duration BEFORE_FOLLOWING_CYCLES = Duration.ofMillis(1500);

  /** The page that every result begins with. */
  public static Tab first() {
    return table(PROTOCOL, new ProtocolSheet());
  }

  /** The pages of the result's modality, in order. */
  public static List<Tab> all(Result result) {
    Report report = result.report();
    Modality modality = result.request().settings().get(Settings.MODALITY);
    List<Tab> tabs = new ArrayList<>(List.of(first()));
    if (modality.includes(Modality.SIMULATION)) {
      tabs.add(table(ALGEBRA, new AlgebraSheet()));
    }
    if (modality.includes(Modality.EXPLORATION)) {
      for (int cycle = 0; cycle < report.cycles().size(); cycle++) {
        CycleSheet sheet = new CycleSheet(cycle);
        boolean crowded = cycle > 0 && report.cycles().size() > MOST_CYCLES_NAMED_IN_FULL;
        String title = crowded ? "#" + cycle : cycleName(cycle);
        tabs.add(new Tab(cycleName(cycle), title, parent -> new TablePage<>(parent, sheet)));
      }
      tabs.add(table("Reach", new ReachSheet()));
      tabs.add(new Tab("Histogram Analysis", HistogramPage::new));
      tabs.add(table(SUMMARY, new SummarySheet()));
    }
    if (modality.includes(Modality.EXPLORATION) || !report.findings().isEmpty()) {
      String title = FINDINGS + " (" + report.findings().size() + ")";
      tabs.add(new Tab(FINDINGS, title, parent -> new TablePage<>(parent, new FindingsSheet())));
    }
    if (modality.includes(Modality.VALIDATION)) {
      tabs.add(
          new Tab(
              REVIEW,
              REVIEW + " (" + Words.number(result.review().countOpen(Question.Kind.values())) + ")",
              ReviewPage::new));
    }
    if (!report.output().isEmpty()) {
      tabs.add(new Tab("Output", OutputPage::new));
    }
    return tabs;
  }

  /** The name of the page to show until the user picks one: the one with the news. */
  public static String mostTelling(RunState.Reporting state) {
    Result result = state.result();
    Report report = result.report();
    Modality modality = result.request().settings().get(Settings.MODALITY);
    if (report.status() == Status.RUNNING) {
      int last = report.cycles().size() - 1;
      while (last >= 0 && report.cycles().get(last) == 0) {
        last--;
      }
      return last < 0 || state.elapsed().compareTo(BEFORE_FOLLOWING_CYCLES) < 0
          ? PROTOCOL
          : cycleName(last);
    }
    if (modality == Modality.VALIDATION && !result.review().questions().isEmpty()) {
      return REVIEW;
    }
    if (!report.findings().isEmpty()) {
      return FINDINGS;
    }
    if (modality.includes(Modality.EXPLORATION)) {
      return SUMMARY;
    }
    return modality.includes(Modality.SIMULATION) ? ALGEBRA : PROTOCOL;
  }

  private Tab(String name, Function<Composite, Page> factory) {
    this(name, name, factory);
  }

  private static <R> Tab table(String name, Sheet<R> sheet) {
    return new Tab(name, parent -> new TablePage<>(parent, sheet));
  }

  private static String cycleName(int cycle) {
    return "Test Cycle #" + cycle;
  }
}
