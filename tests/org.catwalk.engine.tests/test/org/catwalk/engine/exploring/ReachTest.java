package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.results.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What lies beyond any depth. */
class ReachTest {
  @TempDir Path folder;

  private static final String DEEP =
      """
      public class Shelf implements Iterable<String> {
        private String[] items = new String[32];
        private int size;
        public void add(String item) {
          if (size == items.length) items = Arrays.copyOf(items, size * 2);
          items[size++] = item;
        }
        public Iterator<String> iterator() {
          return new Iterator<>() {
            int next;
            public boolean hasNext() { return next < size; }
            public String next() { if (next >= size) throw new NoSuchElementException(); return items[next++]; }
            public void remove() {
              if (next == 0) throw new IllegalStateException();
              if (next < size) System.arraycopy(items, next, items, next - 1, size - next);
              next--; size--;
            }
          };
        }
        public static int unescape(String text) {
          int at = text.indexOf("%u");
          return at > 0 && at + 3 < text.length() && text.charAt(at + 2) == '{' && text.endsWith("}") ? 1 : 0;
        }
        boolean isOdd(double weight) { return weight * weight > 1e6 && weight < -1500 && weight > -1501; }
        public int never() { return size < 0 ? 1 : 0; }
      }
      """;

  @Test
  void findsResizesViewsFormatsStaticAndPackagePrivateCode() throws Exception {
    Report report = Explored.of(folder, DEEP).assertFindingsAsMarked().report();
    assertEquals(
        List.of("public int never() { return size < 0 ? 1 : 0; }"),
        report.reach().uncovered().stream()
            .map(place -> DEEP.lines().toList().get(place.line() - 1).strip())
            .toList());
    assertEquals(report.summary().branches() - 1, report.summary().coveredBranches());
    assertTrue(
        report.reach().rows().stream()
            .map(Explored::brief)
            .anyMatch(row -> row.contains("i < 32; i++)")),
        report.reach()::toString);
  }

  @Test
  void canBeSwitchedOffAndLeavesTheCyclesAlone() throws Exception {
    Report with = Explored.of(folder, DEEP).report();
    Report without = Explored.of(folder, DEEP, "reach=false").report();
    assertEquals(with.cycles(), without.cycles());
    assertEquals(0, without.reach().executed());
    assertTrue(without.reach().uncovered().size() > 10);
  }

  @Test
  void repeatsExactlyOnAnyNumberOfThreads() throws Exception {
    assertEquals(
        Explored.of(folder, DEEP, "threads=1", "depth=4").report(),
        Explored.of(folder, DEEP, "threads=2", "depth=4").report());
  }

  @Test
  void followsARepetitionToTheSecondResize() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
            public class Log {
              private int[] slots = new int[20];
              private int size;
              public void add() {
                if (size == 20) slots = Arrays.copyOf(slots, 70);
                slots[size++] = 1; //! crash
              }
              public int share() {
                return 100 / (size - 45); //! crash
              }
            }
            """);
    explored.assertFindingsAsMarked();
    assertEquals(
        List.of("Log log = new Log();", "for (int i = 0; i < 70; i++) log.add();", "log.add();"),
        explored.finding("add()").statements());
  }

  @Test
  void blamesNobodyForOddValuesThatWereOnlyStored() throws Exception {
    Explored.of(
            folder,
            """
            public class Cursor {
              private final int[] cells = new int[10];
              private final List<String> words = new ArrayList<>(List.of("a"));
              private int position = 1;
              private String label = "a";
              public void moveTo(int place) { position = place; }
              public void rename(String name) { label = name; }
              public int read() { return cells[position]; }
              public int width() { return label.length(); }
              public void add(String word) { words.add(word); }
              public Iterator<String> words() { return words.iterator(); }
              public String centre() { return position > 5 ? null : label; }
              public static int lengthOf(String text) { return text.length(); }
              int unchecked() { return cells[words.size() * 20]; }
            }
            """)
        .assertFindingsAsMarked();
  }

  @Test
  void blamesNobodyForAnIndexThatAStubGaveOrThatWasOnlyComparedWithAnother() throws Exception {
    Explored.of(
            folder,
            """
            interface Finder { int find(); }
            public class Row {
              private final int[] cells = new int[3];
              public int at(Finder finder) { return cells[finder.find()]; }
              public int first(int from, int to) { return to - from <= 0 ? 0 : cells[from]; }
              public int room(int size) { if (size == 0) return 0; return new char[size].length; }
              public int last(int from, int count) {
                if (from < 0 || count < 0 || from > 9 || count > 9 || from + count > cells.length) return 0;
                return cells[from + count]; //! crash
              }
            }
            """)
        .assertFindingsAsMarked();
  }

  @Test
  void doesNotDoubleAnObjectUntilTheHeapIsFull() throws Exception {
    Explored explored =
        Explored.of(
            folder,
            """
            public class Heap {
              private final List<String> items = new ArrayList<>(List.of("a"));
              public void merge(Heap other) { items.addAll(other.items); }
              public boolean isVast() { return items.size() > 5_000_000; }
            }
            """);
    assertEquals(1, explored.assertFindingsAsMarked().report().reach().uncovered().size());
  }

  @Test
  void neverCallsWhatIsExcluded() throws Exception {
    Explored.of(
            folder,
            """
            public class Vault {
              private int coins;
              public void add() { coins++; }
              public int getDanger() { System.exit(1); return 0; }
              public static void wipe() { System.exit(2); }
              public static void other() { System.exit(3); } //! exit
            }
            """,
            "exclude=getDanger,wipe",
            "modality=generation")
        .assertFindingsAsMarked();
  }
}
