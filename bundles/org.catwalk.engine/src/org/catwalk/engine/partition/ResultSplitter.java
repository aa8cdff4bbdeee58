package org.catwalk.engine.partition;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.store.Described;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Splits groups of samples by what they returned, if the operation has only a few results. Results
 * that follow from an argument, by an echo or a fixed offset, count as one.
 */
record ResultSplitter(int maxResults, int minRegularity) {
  /** The result is this parameter plus an offset; an offset of zero also stands for any echo. */
  private static final class Link {
    final int parameter;
    final double offset;

    Link(int parameter, double offset) {
      this.parameter = parameter;
      this.offset = offset;
    }

    boolean explains(Sample sample) {
      return offset(sample, parameter) == offset;
    }
  }

  /** Samples that count as one response, and the result that any further member must have. */
  record Part(List<Sample> samples, Predicate<Sample> admits) {}

  /** Takes the groups that returned. */
  List<Part> split(List<List<Sample>> groups) {
    List<Part> parts = split(groups, true);
    parts = parts == null ? split(groups, false) : parts;
    return parts != null
        ? parts
        : groups.stream().map(group -> new Part(group, sample -> true)).toList();
  }

  /**
   * Null when there are too many results.
   *
   * @param wholly whether a link must explain a whole group: part of one may fit by chance
   */
  private @Nullable List<Part> split(List<List<Sample>> groups, boolean wholly) {
    Set<Object> results = new HashSet<>();
    List<Part> parts = new ArrayList<>();
    for (List<Sample> group : groups) {
      // Null says too little on its own to be worth carrying into later calls.
      List<Sample> telling =
          group.stream().filter(sample -> !sample.arguments().contains(new Value.Null())).toList();
      Link link = bestLink(telling, wholly);
      Map<Object, List<Sample>> byResult = new LinkedHashMap<>();
      for (Sample sample : telling) {
        Object key = key(sample, link);
        byResult.computeIfAbsent(key, any -> new ArrayList<>()).add(sample);
        if (results.add(key) && results.size() > maxResults) {
          return null;
        }
      }
      if (byResult.size() < 2) {
        parts.add(
            new Part(
                group, sample -> byResult.isEmpty() || byResult.containsKey(key(sample, link))));
      } else {
        byResult.forEach(
            (key, samples) ->
                parts.add(new Part(samples, sample -> key.equals(key(sample, link)))));
      }
    }
    return parts;
  }

  private static Object key(Sample sample, @Nullable Link link) {
    Object result = sample.result();
    return link != null && link.explains(sample) ? link : result == null ? Void.class : result;
  }

  private @Nullable Link bestLink(List<Sample> group, boolean wholly) {
    Link best = null;
    int most = wholly ? group.size() - 1 : 0;
    // A link that matters holds for one of the samples furthest from zero, which come last.
    for (int index = Math.max(0, group.size() - 2); index < group.size(); index++) {
      for (int parameter = 0; parameter < group.get(index).call().passed().size(); parameter++) {
        Link link = new Link(parameter, offset(group.get(index), parameter));
        Set<Value> inputs = new HashSet<>();
        int explained = 0;
        for (int i = 0; i < group.size() && !Double.isNaN(link.offset); i++) {
          if (link.explains(group.get(i))) {
            explained++;
            inputs.add(group.get(i).arguments().get(parameter));
          }
        }
        if (explained > most && inputs.size() >= minRegularity) {
          best = link;
          most = explained;
        }
      }
    }
    return best;
  }

  /** NaN when the result has no link to the argument. */
  private static double offset(Sample sample, int parameter) {
    Value argument = sample.arguments().get(parameter);
    Object result = sample.result();
    if (argument instanceof Value.Literal literal) {
      if (result instanceof Number number && literal.constant() instanceof Number input) {
        return number.doubleValue() - input.doubleValue();
      }
      return literal.constant().equals(result) ? 0 : Double.NaN;
    }
    boolean echo =
        argument instanceof Value.Made made
            && made.maker().kind() == Member.Kind.CONSTANT
            && result instanceof Described described
            && described.text().endsWith('.' + made.maker().name());
    return echo ? 0 : Double.NaN;
  }
}
