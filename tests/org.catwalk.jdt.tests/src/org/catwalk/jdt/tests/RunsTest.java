package org.catwalk.jdt.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.results.Status;
import org.catwalk.jdt.runs.Run;
import org.catwalk.jdt.runs.RunListener;
import org.catwalk.jdt.runs.RunState;
import org.catwalk.jdt.runs.Runs;
import org.catwalk.jdt.tests.kit.CleanWorkspace;
import org.catwalk.jdt.tests.kit.Launches;
import org.catwalk.jdt.tests.kit.SampleProject;
import org.catwalk.jdt.tests.kit.Subjects;
import org.catwalk.jdt.workspace.Target;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(CleanWorkspace.class)
class RunsTest {
  private SampleProject project;
  private Target walker;

  /** Returns once a run that would take years has results. */
  static ILaunch startEndless(Target target) throws Exception {
    ILaunch launch = Launches.start(Launches.configure(target, "strategy=EXHAUSTIVE", "depth=30"));
    Launches.await(
        "a few cycles",
        () ->
            Launches.latest().state() instanceof RunState.Reporting reporting
                && reporting.result().report().cycles().size() > 3);
    return launch;
  }

  @BeforeEach
  void createProject() throws CoreException {
    project = SampleProject.create("walks");
    walker = project.define("Walker", Subjects.WALKER);
  }

  @Test
  void listenersHearOfTheStartThenResultsThenTheEnd() throws Exception {
    List<String> heard = new CopyOnWriteArrayList<>();
    RunListener listener =
        run ->
            heard.add(
                run.state() instanceof RunState.Reporting reporting
                    ? reporting.result().report().status().name()
                    : "STARTING");
    Runs.session().addListener(listener);
    Result result = Launches.explore(walker, "strategy=EXHAUSTIVE");
    Launches.await("the last event", () -> heard.contains("COMPLETE"));
    Runs.session().removeListener(listener);
    assertEquals(List.of(1L, 4L, 16L, 64L), result.report().cycles());
    assertEquals(List.of("STARTING", "RUNNING", "COMPLETE"), heard.stream().distinct().toList());
  }

  @Test
  void theResultsOfADroppedRunAreClosed() throws Exception {
    Result first = Launches.explore(walker);
    assertEquals(4, Launches.outcomes(first, 1).size());
    Result second = Launches.explore(walker);
    assertEquals(List.of(), Launches.outcomes(first, 1));
    assertEquals(4, Launches.outcomes(second, 1).size());
  }

  @Test
  void cancellingTheJobKeepsTheResultsSoFar() throws Exception {
    ILaunch launch = startEndless(walker);
    Stream.of(Job.getJobManager().find(null))
        .filter(job -> job.getName().equals("Exploring Walker with CatWalk") && !job.isSystem())
        .forEach(Job::cancel);
    Launches.await("the launch to end", launch::isTerminated);
    Result result = Launches.result(Launches.latest().state());
    assertEquals(Status.CANCEL, result.report().status());
    assertEquals(16, Launches.outcomes(result, 2).size());
  }

  @Test
  void aRerunEndsAndClosesTheRunThatItReplaces() throws Exception {
    startEndless(walker);
    Run endless = Launches.latest();
    assertEquals(Status.COMPLETE, Launches.explore(walker).report().status());
    Result replaced = Launches.result(endless.state());
    assertEquals(Status.CANCEL, replaced.report().status());
    assertEquals(List.of(), Launches.outcomes(replaced, 1));
  }

  @Test
  void aMissingClassIsOneLine() throws Exception {
    RunState state = Launches.finish(Launches.configure(new Target(project.java(), "p.Absent")));
    String reason = assertInstanceOf(RunState.Failed.class, state).reason();
    assertTrue(reason.contains("p.Absent") && reason.lines().count() == 1, reason);
  }
}
