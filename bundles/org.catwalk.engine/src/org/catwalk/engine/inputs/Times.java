package org.catwalk.engine.inputs;

import static org.catwalk.engine.inputs.Recipes.each;
import static org.catwalk.engine.inputs.Recipes.made;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.catwalk.engine.sequence.Member;
import org.catwalk.engine.sequence.Value;

/** Values for {@code java.time}: on both sides of the worker's clock, and at the turn of a year. */
record Times(Recipes recipes, Scalars scalars) {
  private static final int[][] DATES = {
    {2020, 1, 1},
    {2020, 1, 2},
    {2019, 12, 31},
    {2020, 2, 29},
    {2020, 1, 4},
    {2000, 6, 15},
    {2100, 12, 31}
  };
  private static final int[][] TIMES = {{12, 0}, {0, 0}, {23, 59}, {9, 30}};

  List<Value> of(Class<?> raw) {
    return switch (raw.getSimpleName()) {
      case "LocalDate" -> fromFields(raw, DATES, 0, 3);
      case "YearMonth" -> fromFields(raw, DATES, 0, 2);
      case "Year" -> fromFields(raw, DATES, 0, 1);
      case "MonthDay" -> fromFields(raw, DATES, 1, 3);
      case "LocalTime" -> fromFields(raw, TIMES, 0, 2);
      case "LocalDateTime" -> joined(raw, "of", LocalDate.class, LocalTime.class);
      case "ZonedDateTime" -> joined(raw, "of", LocalDateTime.class, ZoneId.class);
      case "OffsetDateTime" -> joined(raw, "of", LocalDateTime.class, ZoneOffset.class);
      case "OffsetTime" -> joined(raw, "of", LocalTime.class, ZoneOffset.class);
      case "Clock" -> joined(raw, "fixed", Instant.class, ZoneId.class);
      case "Instant" ->
          each(
              recipes.method(raw, "ofEpochSecond", long.class),
              List.of(1_577_880_000L, 1_577_880_001L, 1_577_966_400L, 0L, 4_102_444_800L));
      case "Duration" -> each(recipes.method(raw, "ofSeconds", long.class), scalars.of(Long.class));
      case "Period" -> each(recipes.method(raw, "ofDays", int.class), scalars.of(Integer.class));
      case "ZoneId", "ZoneOffset" ->
          List.of(
              recipes.constant(ZoneOffset.class, "UTC"),
              made(recipes.method(ZoneOffset.class, "ofHours", int.class), 2));
      case "DateTimeFormatter" ->
          List.of(recipes.constant(raw, "ISO_DATE"), recipes.constant(raw, "ISO_DATE_TIME"));
      default -> List.of();
    };
  }

  private List<Value> fromFields(Class<?> raw, int[][] rows, int from, int to) {
    Member factory =
        recipes.method(
            raw, "of", Collections.nCopies(to - from, int.class).toArray(new Class<?>[0]));
    return Stream.of(rows)
        .map(row -> made(factory, Arrays.stream(row, from, to).boxed().toArray()))
        .toList();
  }

  private List<Value> joined(Class<?> raw, String factory, Class<?> first, Class<?> second) {
    Member maker = recipes.method(raw, factory, first, second);
    List<Value> firsts = of(first);
    List<Value> seconds = of(second);
    return IntStream.range(0, firsts.size())
        .mapToObj(i -> made(maker, firsts.get(i), seconds.get(i % seconds.size())))
        .toList();
  }
}
