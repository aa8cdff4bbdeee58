package org.catwalk.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.supervisor.Documentation;

/** Looks up documented exceptions in source, which it parses only when a crash is in question. */
final class SourceDocumentation implements Documentation {
  private final SourcePath sources;
  private final Map<String, List<DocumentedMethod>> byFile = new HashMap<>();

  SourceDocumentation(SourcePath sources) {
    this.sources = sources;
  }

  @Override
  public Set<String> exceptions(Place place, String method, List<String> parameters) {
    Set<String> exceptions = new HashSet<>();
    for (DocumentedMethod documented : byFile.computeIfAbsent(place.file(), this::parse)) {
      if (documented.is(place.className(), method, parameters)) {
        exceptions.addAll(documented.exceptions());
      }
    }
    return exceptions;
  }

  private List<DocumentedMethod> parse(String file) {
    // Starting the parser takes longer than most runs do.
    Optional<String> text =
        sources
            .read(file)
            .filter(source -> source.contains("@throws") || source.contains("@exception"));
    return text.isPresent() ? ThrowsTags.read(text.get()) : List.of();
  }
}
