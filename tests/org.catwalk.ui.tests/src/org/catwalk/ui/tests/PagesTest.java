package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What each page of the view shows. */
@ExtendWith(Ide.class)
class PagesTest {
  private SampleProject project;
  private Target countdown;

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("pages");
    countdown = project.define("Countdown", Subjects.COUNTDOWN);
  }

  @Test
  void everyPageOfAnExploration() throws Exception {
    Launches.configure(countdown, "depth=2");
    ResultsView view = Ide.explore(countdown).maximized();
    assertEquals(
        "Protocol Analysis, Algebraic Analysis, Test Cycle #0, Test Cycle #1, Test Cycle #2,"
            + " Reach, Histogram Analysis, Test Summary, Findings (1)",
        String.join(", ", Widgets.tabs(view.folder())));
    assertEquals("Findings (1)", view.folder().getSelection().getText());
    view.assertPage(
        "Protocol Analysis",
        """
        Countdown() | start | Countdown |
        left() | method | int |
        share() | method | int |
        """);
    view.assertPage(
        "Algebraic Analysis",
        """
        Countdown() | start | 1 |  | new Countdown();
        share() | primitive | 1 |  | new Countdown(); share();
        left() | observer | 1 |  | new Countdown(); left();
        """);
    view.assertPage(
        "Test Cycle #2",
        """
        1 | new Countdown(); share(); left(); | 1 | unchecked
        2 | new Countdown(); share(); share(); | throws ArithmeticException: / by zero | failed
        """);
    Widgets.selectTab(view.folder(), "Test Summary");
    Widgets.awaitEqual(
        List.of(
            "Outcomes | 4 nominal, 1 exceptional",
            "Verdicts | 0 passed, 1 failed, 4 unchecked",
            "Distinct tests | 5 of 7 permutations"),
        () -> view.rows().stream().limit(3).toList());
  }

  @Test
  void reachListsUncoveredLinesAndWhatOnlyTheSearchFound() throws Exception {
    Target tally =
        project.define(
            "Tally",
            "public class Tally { private int n; public void up() { n++; } public int read() { return n == 40 ? 1 : n < 0 ? 2 : 0; } }");
    Ide.explore(tally)
        .maximized()
        .assertPage(
            "Reach",
            """
        Tally.java:1 | 1 branch not covered
        Tally tally = new Tally(); for (int i = 0; i < 40; i++) tally.up(); tally.read(); | 1
        """);
  }

  @Test
  void theHistogramDrawsALongerBarForMorePartitions() throws Exception {
    Target sign =
        project.define(
            "Sign",
            "public class Sign { public int of(int n) { return n < 0 ? -1 : n > 0 ? 1 : 0; } }");
    ResultsView view = Ide.explore(sign).maximized();
    Widgets.selectTab(view.folder(), "Histogram Analysis");
    Widgets.settle();
    List<Canvas> charts = Widgets.all(view.folder(), Canvas.class);
    List<Integer> lengths = barLengths(charts.get(0));
    assertEquals(2, lengths.size(), lengths::toString);
    assertEquals(3.0, (double) lengths.get(1) / lengths.get(0), 0.1);
    assertFalse(barLengths(charts.get(1)).isEmpty());
  }

  @Test
  void aModalityHasOnlyItsOwnPages() throws Exception {
    ILaunchConfiguration inspection =
        Launches.configure(countdown, "modality=INSPECTION", "exclude=left");
    ResultsView view = Ide.explore(countdown).maximized();
    assertEquals(List.of("Protocol Analysis"), Widgets.tabs(view.folder()));
    Widgets.await("the skipped member", () -> view.rows().toString().contains("left() | skipped"));
    inspection.delete();
    Launches.configure(project.define("Walker", Subjects.WALKER), "modality=SIMULATION");
    ResultsView simulation = Ide.explore(new Target(project.java(), "p.Walker"));
    assertEquals(
        List.of("Protocol Analysis", "Algebraic Analysis"), Widgets.tabs(simulation.folder()));
  }

  @Test
  void argumentsAreWrittenAsJava() throws Exception {
    Target pair =
        project.define(
            "Pair",
            "public class Pair { public boolean is(Pair other) { return other == this; } }");
    Launches.configure(pair, "trivial-testing=false");
    ResultsView view = Ide.explore(pair).maximized();
    Widgets.selectTab(view.folder(), "Test Cycle #1");
    view.filter().setText("true");
    Widgets.await("a row", () -> view.rows().toString().contains("new Pair(); is(pair); | true"));
  }

  @Test
  void whatTheClassPrintsHasAPage() throws Exception {
    ResultsView view =
        Ide.explore(
            project.define(
                "Loud",
                "public class Loud { public void shout() { System.out.println(\"a & <b>\"); } }"));
    Widgets.selectTab(view.folder(), "Output");
    assertTrue(view.detail().startsWith("a & <b>"), view::detail);
  }

  @Test
  void aClassThatCannotRunGetsOneLine() throws Exception {
    ResultsView view =
        Ide.explore(
            project.define("Plan", "public abstract class Plan { public abstract void go(); }"));
    String reason = assertInstanceOf(RunState.Failed.class, Launches.latest().state()).reason();
    assertEquals("Plan could not be explored\np.Plan\n" + reason, view.prose());
  }

  @Test
  void aViewOpenedAfterTheRunShowsIt() throws Exception {
    Ide.explore(countdown);
    Ide.page().hideView(Ide.page().findView(ResultsView.ID));
    ResultsView view = ResultsView.open();
    assertEquals("Countdown: 1 finding", view.headline());
    Widgets.awaitEqual(1, () -> view.rows().size());
  }

  /** From the top, each different width of a line of orange pixels. */
  private static List<Integer> barLengths(Canvas chart) {
    Image image = new Image(chart.getDisplay(), chart.getSize().x, chart.getSize().y);
    Event paint = new Event();
    paint.gc = new GC(image);
    chart.notifyListeners(SWT.Paint, paint);
    paint.gc.dispose();
    ImageData pixels = image.getImageData();
    image.dispose();
    return IntStream.range(0, pixels.height)
        .map(
            y ->
                (int)
                    IntStream.range(0, pixels.width)
                        .mapToObj(x -> pixels.palette.getRGB(pixels.getPixel(x, y)))
                        .filter(new RGB(226, 134, 52)::equals)
                        .count())
        .filter(length -> length > 0)
        .distinct()
        .boxed()
        .toList();
  }
}
