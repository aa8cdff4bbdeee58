package org.catwalk.engine.validating;

import java.nio.file.Path;
import org.catwalk.engine.settings.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A refactoring that keeps behaviour raises no question and no failure. */
class RefactoringTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void withoutArguments(Strategy strategy) throws Exception {
    Project project = new Project(folder).set("strategy=" + strategy, "depth=5");
    project.code(Pile.NUMBERED).acceptAll();
    project.code(Pile.NUMBERED_ARRAY).validate().assertQuiet().assertAllPassed();
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void withArguments(Strategy strategy) throws Exception {
    Project project = new Project(folder).set("strategy=" + strategy);
    project.code(Pile.NAMED).acceptAll().assertAllPassed();
    project.code(Pile.NAMED_ARRAY).validate().assertQuiet();
  }

  @ParameterizedTest
  @EnumSource(Strategy.class)
  void backToTheSimplerCode(Strategy strategy) throws Exception {
    Project project = new Project(folder).set("strategy=" + strategy);
    project.code(Pile.NAMED_ARRAY).acceptAll().assertAllPassed();
    project.code(Pile.NAMED).validate().assertQuiet();
  }

  @Test
  void statesThatUsedToBeOne() throws Exception {
    String source =
        "public class Walk { int x, y; public void up() { y++; } public void right() { x++; } public int far() { return x + y; } }";
    Project project = new Project(folder).set("strategy=metamorphic", "depth=4");
    project.code(source).acceptAll();
    project
        .code(
            source
                .replace("int x, y;", "int x, y; String log = \"\";")
                .replace("y++;", "y++; log += 'u';")
                .replace("x++;", "x++; log += 'r';"))
        .validate()
        .assertQuiet();
  }

  @Test
  void aCounterThatHidACallWhichChangesNothing() throws Exception {
    String source =
        "public class Bins { Set<String> full = new HashSet<>(); int moves; public void fill(String bin) { full.add(bin); }"
            + " public void move(String from, String to) { if (full.remove(from)) { moves++; full.add(to); } } }";
    Project project = new Project(folder).set("depth=2");
    project.code(source).acceptAll();
    project.code(source.replace("moves++;", "")).validate().assertQuiet().assertAllPassed();
  }

  @Test
  void theInsideOfAResult() throws Exception {
    Project project = new Project(folder).set("depth=1");
    project
        .code(
            """
        public class Shop {
          public static class Bill { private int sum = 3; public int total() { return sum; } }
          public interface Door { int width(); }
          private static class Oak implements Door { public int width() { return 80; } }
          public Bill bill() { return new Bill(); }
          public Door door() { return new Oak(); }
          public Set<String> tags() { return new HashSet<>(List.of("z", "a", "mm")); }
          public List<Integer> sizes() { return new ArrayList<>(List.of(0, 1)); }
        }
        """)
        .acceptAll();
    project
        .code(
            """
        public class Shop {
          public static class Bill { private long[] cents = {300}; public int total() { return (int) cents[0] / 100; } public boolean isPaid() { return false; } }
          public interface Door { int width(); }
          public Bill bill() { return new Bill(); }
          public Door door() { return () -> 80; }
          public Set<String> tags() { return new TreeSet<>(List.of("z", "a", "mm")).descendingSet(); }
          public List<Integer> sizes() { return new AbstractList<>() { public Integer get(int i) { return Objects.checkIndex(i, 2); } public int size() { return 2; } }; }
        }
        """)
        .validate()
        .assertQuiet()
        .assertAllPassed();
  }
}
