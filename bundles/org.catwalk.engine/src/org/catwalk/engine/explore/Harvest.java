package org.catwalk.engine.explore;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.execution.Printout;
import org.catwalk.engine.execution.Strikes;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.store.BlockWriter;
import org.catwalk.engine.validation.Judgement;

/** What a lane found in one task. Nothing in it depends on where tasks begin and end. */
final class Harvest {
  final BlockWriter block;
  final List<Evidence> operations = new ArrayList<>();
  final List<Arrival> arrivals = new ArrayList<>();
  final Map<String, Finding> findings = new LinkedHashMap<>();
  final Counts counts = new Counts();
  final Judgement judgement = new Judgement();
  final Printout printout = new Printout();
  final BitSet covered = new BitSet();

  /** The strikes under which the task began, and those under which the next must. */
  final Strikes assumed;

  Strikes strikes;

  /** The part of the task that was done. */
  Task task;

  long extended;

  /** A row that reached a state which is new to its own sequence. */
  record Arrival(long fingerprint, int operation, int row, int position) {}

  Harvest(Task task, int operationCount, Strikes assumed) {
    this.task = task;
    this.assumed = assumed;
    strikes = assumed;
    block = new BlockWriter(task.cycle().index(), operationCount);
    for (int i = 0; i < operationCount; i++) {
      operations.add(new Evidence());
    }
  }
}
