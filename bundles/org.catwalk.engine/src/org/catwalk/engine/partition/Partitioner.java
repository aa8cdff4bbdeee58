package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.catwalk.engine.execution.Ending;
import org.catwalk.engine.execution.Lane;
import org.catwalk.engine.inputs.InputSpace;
import org.catwalk.engine.inputs.Inputs;
import org.catwalk.engine.instrument.Points;
import org.catwalk.engine.protocol.Callable;
import org.catwalk.engine.protocol.Protocol;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.Settings;

/** Finds the partitions of an operation in the state where a lane stands. */
public final class Partitioner {
  /** However small the allowance, comparisons are followed up for this many samples. */
  private static final int LEAST_REFINED = 150;

  private static final int MOST_REFINED = 3000;

  private final Protocol protocol;
  private final Inputs inputs;
  private final Points points;
  private final ResultSplitter splitter;
  private final int maxFailures;

  public Partitioner(Protocol protocol, Inputs inputs, Points points, Settings settings) {
    this.protocol = protocol;
    this.inputs = inputs;
    this.points = points;
    splitter =
        new ResultSplitter(
            settings.get(Settings.MAX_RESULTS), settings.get(Settings.MIN_REGULARITY));
    maxFailures = settings.get(Settings.MAX_FAILURES);
  }

  /** Tries the essential inputs and follows their comparisons; then others, up to the allowance. */
  public Partitioning partition(Lane lane, int operation, int allowance) {
    Callable callable = protocol.operations().get(operation);
    Offers offers = new Offers(lane, protocol, callable);
    InputSpace space = inputs.space(operation, offers::to);
    if (space == null) {
      return new Partitioning(List.of(), List.of(), List.of(), 0, 0, 0, false);
    }
    Survey survey = new Survey(lane, operation, callable.member(), space);
    for (List<Value> arguments : space.essential()) {
      survey.sample(arguments);
    }
    for (int parameter = 0; parameter < callable.parameters().size(); parameter++) {
      for (Value offer : offers.to(parameter)) {
        survey.sample(InputSpace.with(space.typical(), parameter, offer));
      }
    }
    int limit = survey.size() + Math.max(LEAST_REFINED, Math.min(allowance, MOST_REFINED));
    new Refiner(survey, inputs, points, limit, allowance >= LEAST_REFINED).followLeads();
    int further = Math.max(0, Math.min(allowance - survey.size(), space.further().size()));
    for (int i = 0; i < further; i++) {
      survey.sample(space.further().get((int) ((long) i * space.further().size() / further)));
    }
    survey.reconsider();
    limit += further + LEAST_REFINED;
    List<Partitioning.Edge> edges = Bisector.edges(survey, limit);
    new Refiner(survey, inputs, points, limit, false).followLeads();
    return choose(survey, edges, further);
  }

  private Partitioning choose(Survey survey, List<Partitioning.Edge> edges, int further) {
    List<List<Sample>> returned = new ArrayList<>();
    List<ResultSplitter.Part> parts = new ArrayList<>();
    List<Sample> surplus = new ArrayList<>();
    Set<Long> failures = new HashSet<>();
    for (List<Sample> live : survey.groups()) {
      List<Sample> group = List.copyOf(live);
      Ending ending = group.get(0).ending();
      if (ending == null) {
        returned.add(group);
      } else if (failures.size() < maxFailures || failures.contains(ending.identity())) {
        failures.add(ending.identity());
        parts.add(new ResultSplitter.Part(group, sample -> true));
      } else {
        surplus.add(group.get(0));
      }
    }
    parts.addAll(0, splitter.split(returned));
    Representatives representatives = new Representatives(survey);
    NavigableMap<Double, List<Partitioning.Partition>> byCost = new TreeMap<>();
    for (ResultSplitter.Part part : parts) {
      Sample simplest = representatives.simplest(part);
      byCost
          .computeIfAbsent(Simplicity.cost(simplest.arguments()), cost -> new ArrayList<>())
          .add(
              new Partitioning.Partition(
                  representatives.varied(part, simplest), part.samples().size()));
    }
    List<Partitioning.Partition> partitions = new ArrayList<>();
    byCost.values().forEach(partitions::addAll);
    return new Partitioning(
        partitions,
        surplus,
        edges,
        survey.size(),
        survey.steps,
        further,
        further < survey.space.further().size());
  }
}
