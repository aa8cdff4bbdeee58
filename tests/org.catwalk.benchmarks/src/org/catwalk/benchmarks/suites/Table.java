package org.catwalk.benchmarks.suites;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Prints results as a Markdown table, each as soon as it is known. */
final class Table {
  private static final List<String> HEADINGS =
      List.of(
          "Class",
          "Wall time",
          "Tests",
          "Failing",
          "Lines",
          "Branches missed",
          "Mutants surviving",
          "Tests that assert calls",
          "Error findings");

  private final List<Result> results = new ArrayList<>();

  Table(String caption) {
    System.out.printf("%n%s%n%n", caption);
    print(HEADINGS);
    print(Collections.nCopies(HEADINGS.size(), "---"));
  }

  void add(Result result) {
    results.add(result);
    row(result.name(), List.of(result), result.peer().stream().toList());
  }

  void addFailure(String name, String reason) {
    print(List.of(name, "Not scored: " + reason.replace("|", "\\|")));
  }

  void finish() {
    if (results.size() > 1) {
      row("**Mean of " + results.size() + "**", results, List.of());
    }
    List<Result> compared = results.stream().filter(result -> result.peer().isPresent()).toList();
    if (compared.size() > 1) {
      row(
          "**Mean of the " + compared.size() + " compared**",
          compared,
          compared.stream().flatMap(result -> result.peer().stream()).toList());
    }
  }

  private static void row(String name, List<Result> group, List<Score> peers) {
    List<String> cells = new ArrayList<>(List.of(name));
    List<String> ours = cells(group.stream().map(Result::score).toList());
    List<String> theirs = cells(peers);
    for (int i = 0; i < ours.size(); i++) {
      cells.add(ours.get(i) + (peers.isEmpty() ? "" : " (" + theirs.get(i) + ")"));
    }
    cells.add(count(group, Result::verifying));
    cells.add(count(group, Result::errors));
    print(cells);
  }

  private static List<String> cells(List<Score> scores) {
    return List.of(
        mean("%.1f s", scores, Score::seconds),
        count(scores, Score::tests),
        count(scores, Score::failing),
        count(scores, Score::lines),
        missed(scores, score -> Optional.of(score.branches())),
        missed(scores, Score::mutants));
  }

  private static String missed(List<Score> scores, Function<Score, Optional<Share>> part) {
    List<Share> shares = scores.stream().flatMap(score -> part.apply(score).stream()).toList();
    String percent = mean("%.1f%%", shares, Share::percentMissed);
    if (shares.size() != 1) {
      return percent;
    }
    Share share = shares.get(0);
    return percent + ", " + (share.total() - share.hit()) + "/" + share.total();
  }

  private static <T> String count(List<T> items, ToDoubleFunction<T> figure) {
    return mean(items.size() == 1 ? "%.0f" : "%.1f", items, figure);
  }

  private static <T> String mean(String format, List<T> items, ToDoubleFunction<T> figure) {
    return items.isEmpty()
        ? "-"
        : String.format(
            Locale.ROOT, format, items.stream().collect(Collectors.averagingDouble(figure)));
  }

  private static void print(List<String> cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
