package org.catwalk.engine.wire;

import java.util.List;
import java.util.Map;
import org.catwalk.engine.oracle.Agenda;
import org.catwalk.engine.oracle.Entry;
import org.catwalk.engine.results.Mishap;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.results.Report;
import org.catwalk.engine.supervisor.Rehearsal;
import org.eclipse.jdt.annotation.Nullable;

/** All that crosses the channel. The supervisor sends jobs and answers; the worker, the rest. */
public sealed interface Message {
  /**
   * Explore a class.
   *
   * @param store the file to which the worker appends blocks of sequences
   * @param oracle the answers so far; none below VALIDATION
   * @param blamed calls that cost earlier workers their lives, and must not be made again
   * @param carefulCycle the cycle in which each call is announced before it is made, or -1
   */
  record Job(
      String target,
      @Nullable String testPackage,
      List<String> classPath,
      Map<String, String> settings,
      String store,
      List<Entry> oracle,
      List<Blame> blamed,
      int carefulCycle)
      implements Message {}

  /** Asks whether a method's Javadoc lists one of some exceptions. */
  record Question(Place place, String method, List<String> parameters, List<String> exceptions)
      implements Message {}

  /** Whether it does. */
  record Answer(boolean listed) implements Message {}

  /** The worker began a cycle, be it a test cycle or one that only serves the algebra. */
  record Began(int cycle) implements Message {}

  /** A block of a test cycle is in the store. */
  record Stored(int cycle, int rows, long offset, int length) implements Message {}

  /** The results so far; the last message, unless its status is RUNNING. */
  record Progress(Report report, Agenda agenda) implements Message {}

  /** What the worker's death will mean, if it comes before the next announcement. */
  record Announcement(Blame blame) implements Message {}

  /** A call cannot be stopped, so the worker must be replaced. */
  record Stuck(Blame blame) implements Message {}

  /**
   * Try generated tests.
   *
   * @param classPath begins with the folder of the tests
   * @param junit where JUnit's classes are, for those that the class path lacks
   */
  record Rehearse(
      List<String> classPath, List<String> junit, List<Rehearsal.Test> tests, long patienceMillis)
      implements Message {}

  /** The test at this position is about to run. */
  record Trying(int test) implements Message {}

  /** A test did not do what it should. */
  record Tripped(Mishap mishap) implements Message {}

  /** All tests have been tried. */
  record Rehearsed() implements Message {}

  /**
   * The run is impossible.
   *
   * @param trace the stack trace of a fault in CatWalk itself, or empty
   */
  record Refusal(String reason, String trace) implements Message {}
}
