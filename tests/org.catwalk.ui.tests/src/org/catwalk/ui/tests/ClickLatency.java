package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.LoadedAtStart;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Stopwatch;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Slider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Measures how quickly the view answers, and writes {@code target/click-latency.tsv}. Its name
 * keeps it out of the test run; docs/eclipse.md has the command.
 */
@ExtendWith(Ide.class)
class ClickLatency {
  private static final int REPEATS = 9;

  /** How long a person takes before the next click, in which a spare worker starts. */
  private static final Duration PAUSE = Duration.ofSeconds(2);

  private static final String SHOP =
      """
      package p;
      public class Shop {
        private final java.util.Map<String, Integer> stock = new java.util.HashMap<>();
        private int cash;
        private boolean open = true;
        public void add(String item, int count) { if (count > 0) stock.merge(item, count, Integer::sum); }
        public boolean sell(String item) { return open && stock.remove(item) != null; }
        public int count(String item) { return stock.getOrDefault(item, 0); }
        public void payIn(int amount) { if (amount < 1) throw new IllegalArgumentException(); cash += amount; }
        public boolean payOut(int amount) { if (amount > cash) return false; cash -= amount; return true; }
        public int discount(String code) { return "VIP".equals(code) ? 20 : 0; }
        public void setOpen(boolean open) { this.open = open; }
        public boolean isOpen() { return open; }
        public int cash() { return cash; }
        public int kinds() { return stock.size(); }
      }
      """;

  private final Stopwatch watch = new Stopwatch();

  @Test
  void measure() throws Exception {
    SampleProject project = SampleProject.create("latency");
    IFile shop = project.write(SampleProject.SOURCES + "/p/Shop.java", SHOP);
    project.build();
    JavaUI.openInEditor(JavaCore.create(shop));
    watch.pause(PAUSE.multipliedBy(4));
    long first = click(shop, List.of());
    watch.report("first click to first rows", first);
    List<Long> later = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      later.add(click(shop, List.of("org.catwalk.jdt", "org.catwalk.ui")));
    }
    watch.report("later click to first rows, median", Stopwatch.median(later));
    watch.report("later click to first rows, slowest", Collections.max(later));
    browse();
    Files.write(Path.of("target", "click-latency.tsv"), watch.lines());
  }

  private long click(IFile file, List<String> loaded) throws Exception {
    MenuItem item = Widgets.item(Ide.menuOf(JavaCore.create(file)), Ide.EXPLORE).orElseThrow();
    assertEquals(loaded, LoadedAtStart.loadedNow());
    long time =
        watch.time(
            () -> Widgets.click(item),
            () -> ResultsView.find().filter(view -> !view.rows().isEmpty()).isPresent());
    Widgets.await("the end", () -> Launches.latest().state().isOver());
    // An empty view, so that the next rows cannot be these.
    Runs.session().clear();
    watch.pause(PAUSE);
    return time;
  }

  private void browse() throws Exception {
    Target robot = new Target(ExamplesTest.createWithWizard().java(), "robot.Robot");
    Launches.configure(robot, "strategy=EXHAUSTIVE", "depth=8");
    MenuItem item = Ide.exploreItem(robot);
    watch.pause(PAUSE);
    watch.takeLongestEvent();
    ResultsView view = ResultsView.find().orElseThrow();
    watch.report(
        "click to 111,111,111 sequences",
        watch.time(() -> Widgets.click(item), () -> view.headline().startsWith("Robot:")));
    watch.time(() -> Widgets.selectTab(view.folder(), "#8"), () -> !view.rows().isEmpty());
    Slider slider = Widgets.all(view.root(), Slider.class).get(0);
    List<Long> jumps = new ArrayList<>();
    for (int top : new Random(1).ints(100, 0, 99_000_000).toArray()) {
      slider.setSelection(top);
      String number = String.format(Locale.ROOT, "%,d |", top + 1);
      jumps.add(
          watch.time(() -> Widgets.click(slider), () -> view.rows().get(0).startsWith(number)));
    }
    watch.report("jump within 100,000,000 rows, median", Stopwatch.median(jumps));
    watch.report(
        "filter to first matches",
        watch.time(
            () -> view.filter().setText("west grab"),
            () -> view.prose().contains("matched") && !view.rows().isEmpty()));
    view.filter().setText("");
    watch.time(() -> Widgets.selectTab(view.folder(), "#6"), () -> !view.rows().isEmpty());
    watch.report(
        "filter all of 1,000,000 rows",
        watch.time(
            () -> view.filter().setText("true"),
            () -> view.prose().endsWith("of 1,000,000 rows matched.")));
    watch.report("longest UI event while running and browsing", watch.takeLongestEvent());
  }
}
