package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.jdt.configuration.Location;
import org.catwalk.jdt.oracles.Answers;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Answering an oracle's questions in the view, and what follows from the answers. */
@ExtendWith(Ide.class)
class ReviewTest {
  private static final String LAMP =
      """
      public class Lamp {
        private boolean on;
        public void flip() { on = !on; }
        public int watts() { return on ? 60 : 0; }
      }
      """;

  private SampleProject project;
  private Target lamp;
  private ILaunchConfiguration configuration;

  @BeforeEach
  void createProject() throws Exception {
    project = SampleProject.create("review");
    lamp = project.define("Lamp", LAMP);
    configuration = Launches.configure(lamp, "depth=2");
  }

  @Test
  void questionsAreAnsweredByKeyboard() throws Exception {
    Ide.explore(lamp).maximized();
    ResultsView view = Ide.awaitRun(() -> Ide.type("F6"));
    view.assertRows(
        """
        new Lamp(); | this | open
        new Lamp(); flip(); | void | open
        new Lamp(); watts(); | 0 | open
        new Lamp(); flip(); flip(); | void | open
        new Lamp(); flip(); watts(); | 60 | open
        """);
    view.table().setSelection(0, 1);
    Widgets.press(view.table(), 0, 'a');
    Widgets.press(view.table(), 0, 'r');
    Widgets.press(view.table(), 0, 'a');
    Widgets.press(view.table(), 0, 'e');
    Text expected = Widgets.field(view.root(), "Expected outcome", Text.class);
    expected.setText("forty");
    expected.notifyListeners(SWT.DefaultSelection, new Event());
    assertTrue(view.prose().contains("Not saved: write a value"), view::prose);
    expected.setText("40");
    expected.notifyListeners(SWT.DefaultSelection, new Event());
    awaitAnswers(view, "accepted, accepted, rejected, accepted, expected 40");
    Widgets.awaitEqual(List.of("Lamp.java:4 oracle-mismatch"), project::markers);
    Widgets.await(
        "the file",
        () ->
            oracle().exists()
                && oracle().readString().contains("60 | no change | rejected, expected 40"));

    Widgets.press(view.table(), SWT.MOD1, 'z');
    Widgets.press(view.table(), SWT.MOD1, 'z');
    Widgets.press(view.table(), SWT.MOD1, 'z');
    awaitAnswers(view, "accepted, accepted, open, open, open");
    Widgets.awaitEqual(List.of(), project::markers);
    Widgets.press(view.table(), SWT.MOD1, 'y');
    click(view, "Accept All Open");
    awaitAnswers(view, "accepted, accepted, rejected, accepted, accepted");
    Widgets.awaitEqual("Review (0)", () -> view.folder().getSelection().getText());
    view.assertPage(
        "Test Cycle #1",
        """
        1 | new Lamp(); flip(); | void | passed
        2 | new Lamp(); watts(); | 0 | failed
        """);
  }

  @Test
  void aMismatchIsMarkedUntilItsNewOutcomeIsAccepted() throws Exception {
    acceptEverything();
    project.define("Lamp", LAMP.replace("60", "75"));
    Ide.explore(lamp)
        .maximized()
        .assertRows("new Lamp(); flip(); watts(); | Expected 60, but got 75 | mismatch");
    assertEquals("org.catwalk.jdt.oracle", project.findMarkers()[0].getType());

    // An exploration asks no oracle, and the marker outlives the run that knew the outcome.
    ILaunchConfiguration plain = Launches.configure(lamp);
    Launches.explore(plain);
    plain.delete();
    Runs.session().clear();
    IMarker marker = project.findMarkers()[0];
    IMarkerResolution fix =
        Stream.of(IDE.getMarkerHelpRegistry().getResolutions(marker))
            .filter(each -> each.getLabel().equals("Accept the new outcome"))
            .findFirst()
            .orElseThrow();
    ResultsView view = Ide.awaitRun(() -> fix.run(marker));
    Widgets.awaitEqual(List.of(), project::markers);
    awaitAnswers(view, "accepted");
    assertTrue(oracle().readString().contains("watts() -> 75"));
  }

  @Test
  void staleAnswersStayUntilTheyAreDropped() throws Exception {
    ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
    Location.ORACLES.choose(copy, "${workspace_loc:/review}/src/test/answers");
    copy.doSave();
    acceptEverything();
    IFile chosen = project.java().getProject().getFile("src/test/answers/p.Lamp.oracle");
    assertFalse(oracle().exists());

    project.define("Lamp", LAMP.replace("watts", "power"));
    ResultsView view = Ide.explore(lamp).maximized();
    awaitAnswers(view, "stale, open, open");
    Widgets.press(view.table(), SWT.MOD1, 'a');
    Widgets.press(view.table(), 0, 'a');
    awaitAnswers(view, "stale, accepted, accepted");
    assertTrue(chosen.readString().contains("watts"));
    view.filter().setText("gone");
    view.assertRows("new Lamp(); watts(); | watts() is gone (2 answers) | stale");
    Widgets.press(view.table(), 0, SWT.DEL);
    awaitAnswers(view, "dropped");
    assertFalse(chosen.readString().contains("watts"));
  }

  private void acceptEverything() throws Exception {
    Ide.explore(lamp).maximized();
    ResultsView view = Ide.awaitRun(() -> Ide.type("F6"));
    awaitAnswers(view, "open, open, open, open, open");
    click(view, "Accept All Open");
    Widgets.await("the verdicts", () -> view.prose().contains("5 passed, 0 failed, 0 unchecked"));
    Answers.await();
    Ide.page().zoomOut();
  }

  private IFile oracle() {
    return project.java().getProject().getFile("oracles/p.Lamp.oracle");
  }

  private static void awaitAnswers(ResultsView view, String expected) throws Exception {
    Widgets.awaitEqual(
        expected,
        () ->
            view.rows().stream()
                .map(row -> row.substring(row.lastIndexOf("| ") + 2))
                .collect(Collectors.joining(", ")));
    Answers.await();
  }

  private static void click(ResultsView view, String label) {
    Widgets.click(
        Widgets.all(view.root(), ToolBar.class).stream()
            .flatMap(bar -> Stream.of(bar.getItems()))
            .filter(item -> item.getText().equals(label))
            .findFirst()
            .orElseThrow());
  }
}
