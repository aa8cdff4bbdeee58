package org.catwalk.benchmarks.subjects;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Ten methods with dates, durations, arrays and varargs for arguments. */
public class Diary {
  private final TreeMap<LocalDate, String> entries = new TreeMap<>();
  private final Set<DayOfWeek> closed = EnumSet.noneOf(DayOfWeek.class);
  private Duration notice = Duration.ZERO;

  public boolean book(LocalDate day, String title) {
    if (title.isEmpty()) {
      throw new IllegalArgumentException("An entry needs a title");
    }
    return isFree(day) && entries.put(day, title) == null;
  }

  public boolean cancel(LocalDate day) {
    return entries.remove(day) != null;
  }

  public void closeOn(DayOfWeek... days) {
    closed.addAll(Arrays.asList(days));
  }

  public void postponeFirst(int days) {
    if (days > 0 && days <= 365 && !entries.isEmpty()) {
      Map.Entry<LocalDate, String> first = entries.pollFirstEntry();
      entries.put(first.getKey().plusDays(days), first.getValue());
    }
  }

  public void requireNotice(Duration wanted) {
    notice = wanted.isNegative() ? Duration.ZERO : wanted;
  }

  public boolean isFree(LocalDate day) {
    return !entries.containsKey(day) && !closed.contains(day.getDayOfWeek());
  }

  public int between(LocalDate from, LocalDate to) {
    return from.isAfter(to) ? 0 : entries.subMap(from, to).size();
  }

  public List<String> search(String word) {
    return entries.values().stream().filter(title -> title.contains(word)).toList();
  }

  public boolean mentionsAny(String[] titles) {
    return Arrays.stream(titles).anyMatch(entries::containsValue);
  }

  public Duration notice() {
    return notice;
  }
}
