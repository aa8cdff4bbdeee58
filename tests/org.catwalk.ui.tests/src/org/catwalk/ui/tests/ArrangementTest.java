package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.catwalk.ui.internal.tables.Arrangement;
import org.catwalk.ui.internal.tables.Column;
import org.catwalk.ui.internal.tables.Query;
import org.catwalk.ui.internal.tables.Rows;
import org.catwalk.ui.internal.tables.Viewport;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;

/** Compares the stepwise, bounded arrangement with filtering and sorting a whole list. */
class ArrangementTest {
  private record Item(int index, String word, int number) {}

  @NonNullByDefault
  private record Growing(List<Item> all, long size) implements Rows<Item> {
    @Override
    public List<Item> get(long first, int count) {
      return all.subList((int) first, (int) first + count);
    }

    @Override
    public boolean continues(Rows<Item> earlier) {
      return earlier instanceof Growing growing && growing.all == all;
    }
  }

  private static final List<Column<Item>> COLUMNS =
      List.of(
          new Column<>("#", 1, Column.Content.POSITION, item -> "" + item.index()),
          new Column<>("Word", 1, Item::word),
          new Column<>("Number", 1, item -> "" + item.number()));

  @Test
  void agreesWithAPlainSortWhileRowsArrive() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      String filter = List.of("", "a", "B 1", "-", "zz").get(random.nextInt(5));
      Query query = new Query(filter, random.nextInt(4) - 1, random.nextBoolean());
      int limit = 1 + random.nextInt(3000);
      Arrangement<Item> arrangement = new Arrangement<>(COLUMNS, query, limit);
      for (int run = 0; run < 2; run++) {
        List<Item> items = items(random);
        for (int size : List.of(items.size() / 3, items.size())) {
          arrangement.setRows(new Growing(items, size));
          while (arrangement.progress() < 1) {
            arrangement.step();
          }
          List<Item> expected = plainly(items.subList(0, size), query);
          assertEquals(expected.size(), arrangement.matches(), "seed " + seed);
          boolean bounded = !filter.isEmpty() || query.column() > 0;
          int first = random.nextInt(expected.size() + 1);
          assertEquals(
              expected.stream().limit(bounded ? limit : size).skip(first).limit(40).toList(),
              arrangement.get(first, 40),
              "seed " + seed);
        }
      }
    }
  }

  @Test
  void theSelectionStaysInSightAndInTheTableWhateverKeysArePressed() {
    int[] keys = {SWT.ARROW_UP, SWT.ARROW_DOWN, SWT.PAGE_UP, SWT.PAGE_DOWN, SWT.HOME, SWT.END};
    Random random = new Random(1);
    for (long size : new long[] {1, 7, 10, 11, 5_000_000_000L}) {
      Viewport viewport = new Viewport(size, 10, 0, 0);
      for (int press = 0; press < 500; press++) {
        viewport = viewport.afterKey(keys[random.nextInt(keys.length)]).orElseThrow();
        long end = Math.min(size, viewport.top() + 10);
        assertTrue(
            viewport.top() <= viewport.selected() && viewport.selected() < end, viewport::toString);
        assertEquals(Math.min(size, 10), end - viewport.top());
      }
    }
  }

  private static List<Item> items(Random random) {
    return IntStream.range(0, random.nextInt(5000))
        .mapToObj(
            i ->
                new Item(
                    i, List.of("ab", "Ba", "c").get(random.nextInt(3)), random.nextInt(300) - 50))
        .toList();
  }

  private static List<Item> plainly(List<Item> items, Query query) {
    List<Item> kept = new ArrayList<>(items);
    for (String word : query.filter().toLowerCase(Locale.ROOT).split(" ")) {
      kept.removeIf(
          item -> !(item.word().toLowerCase(Locale.ROOT) + " " + item.number()).contains(word));
    }
    if (query.column() == 1) {
      kept.sort(Comparator.comparing(Item::word, String.CASE_INSENSITIVE_ORDER));
    } else if (query.column() == 2) {
      kept.sort(Comparator.comparing(Item::number));
    }
    if (query.descending()) {
      Collections.reverse(kept);
    }
    return kept;
  }
}
