package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Working with results. */
@ExtendWith(Ide.class)
class BrowsingTest {
  private SampleProject project;

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("browsing");
  }

  @Test
  void aFindingLeadsToItsLineWhereItsMarkerIs() throws Exception {
    ResultsView view = exploreCountdown();
    view.table().notifyListeners(SWT.DefaultSelection, new Event());
    ITextEditor editor = (ITextEditor) Ide.page().getActiveEditor();
    ITextSelection line = (ITextSelection) editor.getSelectionProvider().getSelection();
    assertEquals("return 12 / --left;", line.getText());
    IAnnotationModel model =
        editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
    List<Integer> marked = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (annotation.getType().equals("org.catwalk.ui.finding")
                  && annotation.getText().contains("countdown.share();")) {
                marked.add(model.getPosition(annotation).getOffset());
              }
            });
    assertEquals(List.of(line.getOffset()), marked);
  }

  @Test
  void aSequenceCopiesAsJava() throws Exception {
    Widgets.press(exploreCountdown().table(), SWT.MOD1, 'c');
    Clipboard clipboard = new Clipboard(Display.getCurrent());
    String copied = (String) clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    assertEquals(
        List.of(
            "Countdown countdown = new Countdown();", "countdown.share();", "countdown.share();"),
        copied.lines().toList());
  }

  @Test
  void oneKeyRerunsTheRepairedClass() throws Exception {
    ResultsView view = exploreCountdown();
    project.define("Countdown", Subjects.COUNTDOWN.replace("/", "*"));
    ResultsView.open();
    Ide.awaitRun(() -> Ide.type("F5"));
    Widgets.awaitEqual("Countdown: no findings", view::headline);
    assertEquals(List.of(), project.markers());
  }

  @Test
  void rowsFilterAndSort() throws Exception {
    ResultsView view = Ide.explore(walker(2)).maximized();
    Widgets.selectTab(view.folder(), "Test Cycle #2");
    view.filter().setText("WHERE(); void leap");
    view.assertRows("15 | new Walker(); where(); leap(); | void | unchecked");
    assertTrue(view.prose().contains("1 of 16 rows matched."), view::prose);
    view.filter().setText("leap where");
    Widgets.click(view.table().getColumn(2));
    Widgets.click(view.table().getColumn(2));
    view.assertRows(
        """
        15 | new Walker(); where(); leap(); | void | unchecked
        12 | new Walker(); leap(); where(); | 10 | unchecked
        """);
  }

  @Test
  void theLastOfAMillionRowsIsOneKeyAwayAndOnlyThoseInSightExist() throws Exception {
    ResultsView view = Ide.explore(walker(10));
    Widgets.selectTab(view.folder(), "#10");
    Widgets.await("rows", () -> !view.rows().isEmpty());
    Widgets.press(view.table(), SWT.NONE, SWT.END);
    Widgets.awaitEqual(
        "Outcome: 0\n\nWalker walker = new Walker();" + "\nwalker.where();".repeat(10),
        view::detail);
    assertTrue(view.table().getSelection()[0].getText(1).matches("…( where\\(\\);)+"));
    assertEquals("1,048,576", view.table().getSelection()[0].getText());
    assertTrue(view.table().getItemCount() < 100);
  }

  @Test
  void resultsStreamInUntilTheRunIsStopped() throws Exception {
    Widgets.click(Ide.exploreItem(walker(30)));
    Widgets.await(
        "rows", () -> ResultsView.find().filter(view -> !view.rows().isEmpty()).isPresent());
    ResultsView view = ResultsView.open();
    assertTrue(view.headline().startsWith("Exploring Walker"), view::headline);
    Ide.type("M2+F5");
    Widgets.awaitEqual("Walker: incomplete, stopped with no findings", view::headline);
  }

  private Target walker(int depth) throws CoreException {
    Target walker = project.define("Walker", Subjects.WALKER);
    Launches.configure(walker, "strategy=EXHAUSTIVE", "depth=" + depth);
    return walker;
  }

  private ResultsView exploreCountdown() throws Exception {
    ResultsView view = Ide.explore(project.define("Countdown", Subjects.COUNTDOWN));
    Widgets.await("the finding", () -> view.detail().contains("countdown.share();"));
    return view;
  }
}
