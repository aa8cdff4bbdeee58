package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.catwalk.jdt.configuration.Configurations;
import org.catwalk.jdt.configuration.TestPackage;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.catwalk.ui.tests.kit.Ide;
import org.catwalk.ui.tests.kit.ResultsView;
import org.catwalk.ui.tests.kit.Widgets;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.formatter.DefaultCodeFormatterConstants;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.junit.TestRunListener;
import org.eclipse.jdt.junit.model.ITestCaseElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewSite;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** From a class to a suite in the workspace, and on to the JUnit view. */
@ExtendWith(Ide.class)
class GeneratingTest {
  private static final String TESTS = "src/test/java/p/CountdownCatWalkTest.java";

  private SampleProject project;
  private Target countdown;

  /**
   * JDT finds its JUnit in the list of bundles that an installed Eclipse has, and this one lacks.
   */
  @BeforeAll
  static void listBundles() throws Exception {
    List<String> lines = new ArrayList<>(List.of("#version=1"));
    for (Bundle bundle : FrameworkUtil.getBundle(Platform.class).getBundleContext().getBundles()) {
      FileLocator.getBundleFileLocation(bundle)
          .ifPresent(
              file ->
                  lines.add(
                      bundle.getSymbolicName()
                          + ","
                          + bundle.getVersion()
                          + ","
                          + file.toURI()
                          + ",4,false"));
    }
    Path configuration = Path.of(URIUtil.toURI(Platform.getConfigurationLocation().getURL()));
    Files.write(
        Files.createDirectories(configuration.resolve("org.eclipse.equinox.simpleconfigurator"))
            .resolve("bundles.info"),
        lines);
  }

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("counts");
    countdown = project.define("Countdown", Subjects.COUNTDOWN);
  }

  @Test
  void aModularProjectWithoutTestsGetsAFolderJUnitAndASuiteThatRunsAndCanBeUndone()
      throws Exception {
    project.write(SampleProject.SOURCES + "/module-info.java", "module counts {}");
    List<IClasspathEntry> buildPath = List.of(project.java().getRawClasspath());

    generate(
        wizard -> {
          assertEquals(
              "src/test/java", Widgets.field(wizard, "Test source folder", Combo.class).getText());
          assertTrue(Widgets.button(wizard, "Add JUnit 5 to the build path").getSelection());
          assertTrue(
              Widgets.prose(wizard).contains("CountdownFindingsTest has 1 test"),
              Widgets.prose(wizard));
          assertFalse(Widgets.button(wizard, "Finish").isEnabled());
          Widgets.click(Widgets.button(wizard, "Next >"));
          Widgets.await(
              "the preview",
              () ->
                  Widgets.all(wizard, StyledText.class).stream()
                      .anyMatch(text -> text.getText().contains("class CountdownCatWalkTest")));
          assertFalse(file(TESTS).exists());
          Widgets.click(Widgets.button(wizard, "Finish"));
        });

    Widgets.awaitEqual(
        "CountdownCatWalkTest.java",
        () -> Ide.page().getActiveEditor() == null ? "" : Ide.page().getActiveEditor().getTitle());
    assertEquals(List.of(), problems());
    assertEquals(Set.of("OK"), runGeneratedTests());
    assertEquals(1, Configurations.matching(countdown).size());
    assertFalse(Launches.latest().configuration().hasAttribute("org.catwalk.setting.modality"));

    undo();
    assertEquals(buildPath, List.of(project.java().getRawClasspath()));
    assertFalse(project.java().getProject().getFolder("src/test").exists());
  }

  @Test
  void theProjectsFolderJUnitStyleAndPackageAreUsedAndEditsAreKept() throws Exception {
    project.write("checks/.keep", "");
    IClasspathAttribute[] forTests = {
      JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")
    };
    project.add(
        JavaCore.newSourceEntry(
            project.path("checks"), null, null, project.path("target/checks"), forTests));
    project.add(JavaCore.newContainerEntry(JUnitCore.JUNIT4_CONTAINER_PATH));
    project
        .java()
        .setOption(
            DefaultCodeFormatterConstants.FORMATTER_BRACE_POSITION_FOR_METHOD_DECLARATION,
            DefaultCodeFormatterConstants.NEXT_LINE);
    ProjectScope preferences = new ProjectScope(project.java().getProject());
    preferences.getNode(Platform.PI_RUNTIME).put(Platform.PREF_LINE_SEPARATOR, "\r\n");
    preferences.getNode("org.eclipse.jdt.ui").put("org.eclipse.jdt.ui.importorder", "p;org;#;");
    project.java().getProject().setDefaultCharset("ISO-8859-1", null);
    ILaunchConfigurationWorkingCopy configuration =
        Configurations.create(countdown).getWorkingCopy();
    TestPackage.choose(configuration, "q");
    configuration.doSave();
    IFile tests = file("checks/q/CountdownCatWalkTest.java");

    generate(GeneratingTest::finish);

    String text = tests.readString();
    assertTrue(
        text.startsWith(
            "package q;\r\n\r\nimport p.Countdown;\r\n\r\nimport org.junit.Test;\r\n\r\nimport static"),
        text);
    assertTrue(text.contains("()\r\n\t{\r\n") && !text.replace("\r\n", "").contains("\n"), text);
    assertEquals(List.of(), problems());

    String edited = text.replaceFirst("\\{\r\n\t\t", "$0// Gr\u00f6\u00dfe\r\n\t\t");
    tests.write(edited.getBytes(StandardCharsets.ISO_8859_1), true, false, false, null);
    project.define("Countdown", Subjects.COUNTDOWN.replace("12 / --left", "12 + --left"));
    generate(GeneratingTest::finish);

    assertTrue(
        tests.readString().contains("// Gr\u00f6\u00dfe\r\n")
            && tests.readString().contains("assertEquals(13, "),
        tests.readString());
    assertFalse(file("checks/q/CountdownFindingsTest.java").exists());
    undo();
    assertEquals(edited, tests.readString());
    assertTrue(file("checks/q/CountdownFindingsTest.java").exists());
  }

  /** With the file open, Eclipse would first ask whether to undo in other files too. */
  private static void undo() throws CoreException {
    Ide.page().closeAllEditors(false);
    RefactoringCore.getUndoManager().performUndo(null, null);
  }

  private static void finish(Shell wizard) throws Exception {
    Widgets.click(Widgets.button(wizard, "Next >"));
    Widgets.await("the preview", () -> Widgets.button(wizard, "Finish").isEnabled());
    Widgets.click(Widgets.button(wizard, "Finish"));
  }

  private void generate(Ide.DialogWork work) throws Exception {
    MenuItem item =
        Widgets.item(
                Ide.menuOf(countdown.type().orElseThrow()), "Generate JUnit Tests with CatWalk...")
            .orElseThrow();
    Ide.inDialog(() -> Widgets.click(item), work);
  }

  private IFile file(String path) {
    return project.java().getProject().getFile(path);
  }

  private List<String> problems() throws CoreException {
    project.build();
    return Stream.of(
            project
                .java()
                .getProject()
                .findMarkers(
                    IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER, true, IResource.DEPTH_INFINITE))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }

  /** The results that the JUnit view is given. */
  private static Set<String> runGeneratedTests() throws Exception {
    Set<String> results = ConcurrentHashMap.newKeySet();
    AtomicBoolean over = new AtomicBoolean();
    TestRunListener listener =
        new TestRunListener() {
          @Override
          public void testCaseFinished(ITestCaseElement test) {
            results.add(test.getTestResult(false).toString());
          }

          @Override
          public void sessionFinished(ITestRunSession session) {
            over.set(true);
          }
        };
    JUnitCore.addTestRunListener(listener);
    try {
      IViewSite site = Ide.page().showView(ResultsView.ID).getViewSite();
      Stream.of(site.getActionBars().getToolBarManager().getItems())
          .map(item -> ((ActionContributionItem) item).getAction())
          .filter(action -> action.getText().equals("Run Generated Tests"))
          .forEach(IAction::run);
      Widgets.await("JUnit", over::get);
    } finally {
      JUnitCore.removeTestRunListener(listener);
    }
    return results;
  }
}
