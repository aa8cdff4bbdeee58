package org.catwalk.source.merge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jdt.core.dom.Comment;

/** The comment at the end of a file that lists the fingerprints of what CatWalk wrote. */
record Footer(int start, int end, Set<String> fingerprints) {
  private static final String HEAD =
      "CatWalk refreshes only what still has one of these fingerprints:";
  private static final int LENGTH = 2 * Tokens.HASH_LENGTH;
  private static final int ON_A_LINE = 12;

  /** A formatter may have broken its lines anywhere. */
  static Optional<Footer> read(Comment comment, String text) {
    int start = comment.getStartPosition();
    int end = start + comment.getLength();
    String words = text.substring(start, end).replaceAll("[\\s*/]+", " ").strip();
    if (!comment.isBlockComment() || !words.startsWith(HEAD)) {
      return Optional.empty();
    }
    Set<String> fingerprints = new TreeSet<>(List.of(words.substring(HEAD.length()).split(" ")));
    fingerprints.removeIf(word -> word.length() != LENGTH);
    return Optional.of(new Footer(start, end, fingerprints));
  }

  static String text(Set<String> fingerprints, String lineEnd) {
    StringBuilder text = new StringBuilder("/* " + HEAD);
    int count = 0;
    for (String fingerprint : new TreeSet<>(fingerprints)) {
      text.append(count++ % ON_A_LINE == 0 ? lineEnd + " * " : " ").append(fingerprint);
    }
    return text + " */";
  }
}
