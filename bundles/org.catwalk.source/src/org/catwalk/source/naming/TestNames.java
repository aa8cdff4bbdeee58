package org.catwalk.source.naming;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.catwalk.engine.results.Finding;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.testcase.TestCase;
import org.eclipse.jdt.annotation.Nullable;

/** Gives each test of a class a name that says just enough to tell it from the others. */
public final class TestNames {
  private static final int LONGEST = 72;

  /** Choosing among details takes time that grows with the square of a group's size. */
  private static final int LARGEST_GROUP = 2_000;

  private static final List<String> ORDINALS =
      List.of("First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth".split(" "));

  private final List<TestName> names = new ArrayList<>();

  /** The finding is the one that the test shows, if any. */
  public void add(TypeName subject, TestCase test, @Nullable Finding finding) {
    names.add(new TestName(subject, test, finding));
  }

  /** In the order of the tests. None is among those that are taken. */
  public List<String> choose(Set<String> taken) {
    separate(names);
    Set<String> used = new HashSet<>(taken);
    Map<String, Integer> cases = new HashMap<>();
    List<String> chosen = new ArrayList<>();
    for (TestName name : names) {
      String text = name.toString();
      while (!used.add(text)) {
        text = name + "In" + ordinal(cases.merge(name.toString(), 1, Integer::sum) + 1) + "Case";
      }
      chosen.add(text);
    }
    return chosen;
  }

  static String ordinal(int number) {
    if (number <= ORDINALS.size()) {
      return ORDINALS.get(number - 1);
    }
    int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }

  private static void separate(List<TestName> names) {
    Map<String, List<TestName>> groups = new LinkedHashMap<>();
    for (TestName name : names) {
      groups.computeIfAbsent(name.toString(), text -> new ArrayList<>()).add(name);
    }
    for (List<TestName> group : groups.values()) {
      if (group.size() > 1 && group.size() <= LARGEST_GROUP && refine(group)) {
        separate(group);
      }
    }
  }

  /** Adds the roughest detail that tells some apart; of several, the one that tells most apart. */
  private static boolean refine(List<TestName> group) {
    List<Trait.Place> places =
        group.stream()
            .flatMap(name -> name.traits().stream())
            .map(Trait::place)
            .distinct()
            .toList();
    for (int level = 1; level < Trait.LEVELS; level++) {
      Trait.Place best = null;
      int most = 1;
      for (Trait.Place place : places) {
        int distinct = distinct(group, place, level);
        if (distinct > most) {
          best = place;
          most = distinct;
        }
      }
      if (best != null) {
        for (TestName name : group) {
          name.refine(best, level);
        }
        return true;
      }
    }
    return false;
  }

  private static int distinct(List<TestName> group, Trait.Place place, int level) {
    Set<String> texts = new HashSet<>();
    for (TestName name : group) {
      String text = name.refined(place, level);
      if (text.length() > LONGEST) {
        return 0;
      }
      texts.add(text);
    }
    return texts.size();
  }
}
