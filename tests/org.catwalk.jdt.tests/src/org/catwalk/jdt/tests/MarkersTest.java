package org.catwalk.jdt.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.JavaCore;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(CleanWorkspace.class)
class MarkersTest {
  private static final List<String> CRASH = List.of("Countdown.java:4 crash");

  private SampleProject project;
  private Target countdown;

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("marks");
    countdown = project.define("Countdown", Subjects.COUNTDOWN);
  }

  @Test
  void aCrashIsAWarningThatGivesItsSequence() throws Exception {
    Launches.explore(countdown);
    assertEquals(CRASH, project.markers());
    IMarker marker = project.findMarkers()[0];
    assertEquals("org.catwalk.jdt.crash", marker.getType());
    assertTrue(marker.isSubtypeOf(IMarker.PROBLEM));
    assertEquals(IMarker.SEVERITY_WARNING, marker.getAttribute(IMarker.SEVERITY));
    String message = marker.getAttribute(IMarker.MESSAGE, "");
    assertTrue(
        message.endsWith(
            "Countdown countdown = new Countdown(); countdown.share(); countdown.share();"),
        message);
  }

  @Test
  void coversTheCodeOfItsLineDespiteAByteOrderMarkAndCarriageReturns() throws Exception {
    String text = ("package p; /* é */ " + Subjects.COUNTDOWN).replace("\n", "\r\n");
    project.write(SampleProject.SOURCES + "/p/Countdown.java", "\uFEFF" + text);
    Launches.explore(countdown);
    IMarker marker = project.findMarkers()[0];
    assertEquals(
        "return 12 / --left;",
        text.substring(
            marker.getAttribute(IMarker.CHAR_START, 0), marker.getAttribute(IMarker.CHAR_END, 0)));
  }

  @Test
  void aBrokenRuleOfEqualsIsInTheContractGroup() throws Exception {
    Launches.explore(
        project.define(
            "Lonely",
            """
            public class Lonely {
              @Override public boolean equals(Object other) { return false; }
              @Override public int hashCode() { return 1; }
            }
            """));
    assertEquals("org.catwalk.jdt.contract", project.findMarkers()[0].getType());
  }

  @Test
  void aRerunReplacesItsOwnMarkersEvenInAFileThatHasOthers() throws Exception {
    Launches.explore(countdown);
    Target heir = project.define("Heir", "public class Heir extends Countdown {}");
    Launches.explore(heir);
    Launches.explore(heir);
    assertEquals(List.of(CRASH.get(0), CRASH.get(0)), project.markers());
    project.define(
        "Heir", "public class Heir extends Countdown { public int share() { return 0; } }");
    Launches.explore(heir);
    assertEquals(CRASH, project.markers());
    assertEquals("p.Countdown", project.findMarkers()[0].getAttribute("exploredClass"));
  }

  @Test
  void aCancelledRunKeepsTheMarkersThatItDidNotReach() throws Exception {
    Launches.explore(countdown);
    project.define("Countdown", Subjects.WALKER.replace("Walker", "Countdown"));
    RunsTest.startEndless(countdown).terminate();
    Launches.await("the run to stop", () -> Launches.latest().state().isOver());
    assertEquals(CRASH, project.markers());
  }

  @Test
  void anInspectionChecksNothingAndSoRemovesNothing() throws Exception {
    Launches.explore(countdown);
    Launches.explore(countdown, "modality=INSPECTION");
    assertEquals(CRASH, project.markers());
  }

  @Test
  void aFindingInALibraryGoesOnTheProject() throws Exception {
    project.build();
    SampleProject user = SampleProject.create("user");
    user.add(JavaCore.newLibraryEntry(project.path("target/classes"), null, null));
    Launches.explore(new Target(user.java(), "p.Countdown"));
    assertEquals(List.of("user:4 crash"), user.markers());
  }
}
