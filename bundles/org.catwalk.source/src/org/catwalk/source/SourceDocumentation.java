package org.catwalk.source;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.catwalk.engine.results.Place;
import org.catwalk.engine.supervisor.Documentation;

/** Looks up documented exceptions in source. */
final class SourceDocumentation implements Documentation {
  private final SourcePath sources;
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, List<DocumentedMethod>> parsed = new HashMap<>();

  SourceDocumentation(SourcePath sources) {
    this.sources = sources;
  }

  @Override
  public boolean lists(
      Place place, String method, List<String> parameters, List<String> exceptions) {
    String text = texts.computeIfAbsent(place.file(), file -> sources.read(file).orElse(""));
    // Starting the parser takes longer than most runs do, so it sees only a file that may say yes.
    Pattern tag =
        Pattern.compile("@(throws|exception)[\\s*/]+[\\w.]*(" + String.join("|", exceptions) + ")");
    return tag.matcher(text).find()
        && parsed.computeIfAbsent(place.file(), file -> ThrowsTags.read(text)).stream()
            .anyMatch(
                documented ->
                    documented.is(place.className(), method, parameters)
                        && !Collections.disjoint(documented.exceptions(), exceptions));
  }
}
