package org.catwalk.ui.internal.pages;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that there is to say about a row.
 *
 * @param remarks sentences, shown before the statements
 * @param statements its sequence as Java, if it has one
 * @param source where a double click leads
 */
record Detail(List<String> remarks, List<String> statements, Optional<SourceLink> source) {
  static final Detail NONE = new Detail(List.of(), List.of(), Optional.empty());

  String java() {
    return statements.stream()
        .map(line -> line + System.lineSeparator())
        .collect(Collectors.joining());
  }

  String text() {
    return Stream.of(remarks, statements)
        .filter(lines -> !lines.isEmpty())
        .map(lines -> String.join("\n", lines))
        .collect(Collectors.joining("\n\n"));
  }
}
