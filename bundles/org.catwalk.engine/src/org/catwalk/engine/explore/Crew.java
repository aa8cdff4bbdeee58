package org.catwalk.engine.explore;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.catwalk.engine.execution.CrowdedException;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.execution.Watchdog;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.validation.Validation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The threads that run lanes. They take tasks in any order; their harvests are handed on in
 * canonical order, so results do not depend on how many threads there are.
 */
final class Crew {
  /** A further lane must load and compile everything again, which only a long run repays. */
  private static final int HIRING_TICKS = 24;

  private static final long HIRING_UNITS = 2_000_000;
  private static final int MOST_AHEAD = 64;
  private static final long STACK_BYTES = 2 << 20;

  private final Exploration exploration;
  private final int[] branches;
  private final @Nullable Validation validation;
  final Watchdog watchdog = new Watchdog();
  private final NavigableMap<Long, Task> waiting = new TreeMap<>();
  private final Map<Long, @Nullable Harvest> done = new HashMap<>();
  private int mostLanes;
  private int lanes;
  private int working;
  private @Nullable Frontier frontier;

  /** Boxed once, since waiting must allocate nothing while a call may be filling the heap. */
  private Long handedOn = 0L;

  private Strikes strikes = Strikes.NONE;
  private @Nullable Consumer<Lane> chore;
  private @Nullable Throwable failure;

  /** A task, and the conditions under which it runs. */
  private record Assignment(Task task, Strikes strikes, boolean alone) {}

  Crew(Exploration exploration, int[] branches, @Nullable Validation validation) {
    this.validation = validation;
    this.exploration = exploration;
    this.branches = branches;
    mostLanes =
        Math.min(
            exploration.settings().get(Settings.THREADS),
            Runtime.getRuntime().availableProcessors());
  }

  synchronized void begin(Frontier next) {
    frontier = next;
    handedOn = 0L;
    wake();
  }

  private void wake() {
    if (lanes == 0) {
      watchdog.start();
      hire();
    }
    notifyAll();
  }

  /** The next harvest in canonical order; null when it is not ready in time. */
  synchronized @Nullable Harvest next(long millis) throws InterruptedException {
    if (!done.containsKey(handedOn) && failure == null) {
      wait(millis);
    }
    Harvest harvest = done.remove(handedOn);
    if (harvest == null) {
      rethrow();
      return null;
    }
    notifyAll();
    if (harvest.assumed != strikes) {
      waiting.put(handedOn, harvest.task);
      return null;
    }
    strikes = harvest.strikes;
    handedOn = harvest.task.to();
    return harvest;
  }

  synchronized Strikes strikes() {
    return strikes;
  }

  /** Has the first lane do something between two cycles. */
  synchronized void run(Consumer<Lane> work) throws InterruptedException {
    chore = work;
    wake();
    while (chore != null) {
      rethrow();
      wait();
    }
  }

  private void rethrow() {
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private void hire() {
    int number = lanes++;
    working++;
    Thread thread = new Thread(null, () -> work(number), "main", STACK_BYTES);
    // The user's threads inherit this, and what they see must not depend on the lane.
    thread.setDaemon(false);
    thread.start();
  }

  private void work(int number) {
    try {
      Lane lane = LaneStarter.start(exploration, watchdog);
      Harvester harvester = new Harvester(exploration, lane, watchdog, branches, validation);
      while (true) {
        Assignment assignment = take(number, lane);
        try {
          finish(
              assignment.task,
              harvester.harvest(assignment.task, assignment.strikes, assignment.alone),
              lane.hasWrittenFiles());
        } catch (CrowdedException | OutOfMemoryError e) {
          if (assignment.alone) {
            throw e;
          }
          finish(assignment.task, null, true);
        }
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      fail(number, e);
    }
  }

  private Assignment take(int number, Lane lane) throws InterruptedException {
    while (true) {
      Consumer<Lane> work;
      synchronized (this) {
        working--;
        notifyAll();
        while (!(number == 0 && chore != null && working == 0) && !hasTaskFor(number)) {
          wait();
        }
        working++;
        work = chore;
        if (work == null) {
          return assign();
        }
      }
      lane.configure(Strikes.NONE, false, true);
      work.accept(lane);
      synchronized (this) {
        chore = null;
      }
    }
  }

  private boolean hasTaskFor(int number) {
    Frontier source = frontier;
    boolean urgent = waiting.containsKey(handedOn);
    boolean available = !waiting.isEmpty() || source != null && source.remaining() > 0;
    return number < mostLanes
        && (mostLanes > 1 || working == 0)
        && available
        && (urgent || done.size() < MOST_AHEAD);
  }

  private Assignment assign() {
    Frontier source = Objects.requireNonNull(frontier);
    Map.Entry<Long, Task> first = waiting.pollFirstEntry();
    Task task = first != null ? first.getValue() : source.next();
    boolean more = !waiting.isEmpty() || source.remaining() > 0;
    if (lanes < mostLanes
        && more
        && (watchdog.ticks() > HIRING_TICKS || source.remaining() > HIRING_UNITS)) {
      hire();
    }
    return new Assignment(task, strikes, lanes == 1 || mostLanes == 1);
  }

  /** What is left of a task is halved, so that an idle lane can share it. */
  private synchronized void finish(Task task, @Nullable Harvest harvest, boolean needsSolitude) {
    long reached = harvest == null ? task.from() : harvest.task.to();
    long middle = reached + (task.to() - reached + 1) / 2;
    if (harvest != null) {
      done.put(task.from(), harvest);
    }
    if (reached < middle) {
      waiting.put(reached, task.range(reached, middle));
    }
    if (middle < task.to()) {
      waiting.put(middle, task.range(middle, task.to()));
    }
    mostLanes = needsSolitude ? 1 : mostLanes;
  }

  private synchronized void fail(int number, Throwable cause) {
    if (number > 0 && cause instanceof LaneStarter.NotStartedException) {
      // An initialiser that claims something of the machine's can run only once.
      mostLanes = 1;
      working--;
    } else if (failure == null) {
      failure = cause;
    }
    notifyAll();
  }
}
