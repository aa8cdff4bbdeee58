package org.catwalk.engine.protocol;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.catwalk.engine.sequence.Member;

/** Patterns for operations, which remember whether they ever matched. */
final class Selection {
  private final List<String> patterns;
  private final Set<String> unmatched;

  Selection(List<String> patterns) {
    this.patterns = List.copyOf(new LinkedHashSet<>(patterns));
    unmatched = new LinkedHashSet<>(patterns);
  }

  boolean isEmpty() {
    return patterns.isEmpty();
  }

  boolean matches(Member member) {
    boolean matched = false;
    for (String pattern : patterns) {
      String regex =
          "\\Q"
              + pattern.replace("\\", "").replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q")
              + "\\E";

      if ((pattern.contains("(") ? member.signature().replace(" ", "") : member.name())
          .matches(regex)) {
        matched = true;
        unmatched.remove(pattern);
      }
    }
    return matched;
  }

  Set<String> unmatched() {
    return unmatched;
  }

  boolean matchedNothing() {
    return !patterns.isEmpty() && unmatched.size() == patterns.size();
  }
}
