package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.LoadedAtStart;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.ui.JavaUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The ways to start a run. */
@ExtendWith(Ide.class)
class StartingTest {
  private SampleProject project;
  private Target walker;

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("walks");
    walker = project.define("Walker", Subjects.WALKER);
  }

  @Test
  void eclipseStartsWithoutLoadingCatWalk() {
    assertEquals(List.of(), LoadedAtStart.bundles());
  }

  @Test
  void theContextMenuMakesOneConfigurationAndThenReusesIt() throws Exception {
    assertEquals("Walker: no findings", Ide.explore(walker).headline());
    Ide.explore(walker);
    assertEquals(List.of(Launches.latest().configuration()), Configurations.matching(walker));
  }

  @Test
  void theContextMenuOffersItForClassesOnly() throws Exception {
    project.build();
    SampleProject user = SampleProject.create("user");
    user.add(JavaCore.newLibraryEntry(project.path("target/classes"), null, null));
    IType type = walker.type().orElseThrow();
    assertTrue(Widgets.item(Ide.menuOf(type), Ide.EXPLORE).isPresent());
    assertFalse(Widgets.item(Ide.menuOf(project.write("read.me", "")), Ide.EXPLORE).isPresent());
    Target classFile = new Target(user.java(), "p.Walker");
    Ide.explore(classFile);
    assertEquals(classFile, Launches.latest().target());
  }

  @Test
  void runAs() throws Exception {
    Menu runAs =
        Widgets.item(Ide.menuOf(walker.type().orElseThrow()), "Run As").orElseThrow().getMenu();
    MenuItem item = Widgets.item(runAs, Ide.EXPLORE).orElseThrow();
    assertEquals("Walker: no findings", Ide.awaitRun(() -> Widgets.click(item)).headline());
  }

  @Test
  void theEditorsMenuAndTheKeysExploreTheClassAroundTheCaret() throws Exception {
    Target outer =
        project.define(
            "Outer", "public class Outer { public static " + Subjects.WALKER.substring(7) + "}");
    ITextEditor editor = (ITextEditor) JavaUI.openInEditor(outer.type().orElseThrow());
    StyledText text = (StyledText) editor.getAdapter(Control.class);
    editor.selectAndReveal(text.getText().indexOf("leap"), 0);
    Widgets.settle();
    MenuItem item = Widgets.item(text.getMenu(), Ide.EXPLORE).orElseThrow();
    Ide.awaitRun(() -> Widgets.click(item));
    text.getMenu().notifyListeners(SWT.Hide, new Event());
    assertEquals("p.Outer$Walker", Launches.latest().target().className());
    editor.selectAndReveal(text.getText().indexOf("Outer"), 0);
    Ide.awaitRun(() -> Ide.type("M2+M3+X W"));
    assertEquals(outer, Launches.latest().target());
  }

  @Test
  void anEmptyViewSaysHowToStartAndWilfridExploresTheEditorsClass() throws Exception {
    JavaUI.openInEditor(walker.type().orElseThrow());
    ResultsView view = ResultsView.open();
    assertTrue(view.prose().contains("Right-click a Java class and choose " + Ide.EXPLORE));
    view.wilfrid().notifyListeners(SWT.MouseEnter, new Event());
    assertTrue(view.prose().contains("Click to explore Walker."), view::prose);
    Ide.awaitRun(() -> Widgets.press(view.wilfrid(), SWT.NONE, ' '));
    assertEquals("Walker: no findings", view.headline());
  }

  @Test
  void compileErrorsGetTheUsualPrompt() throws Exception {
    project.define("Broken", "class Broken { int }");
    MenuItem item = Ide.exploreItem(walker);
    Ide.inDialog(
        () -> Widgets.click(item), dialog -> assertEquals("Errors in Workspace", dialog.getText()));
  }
}
