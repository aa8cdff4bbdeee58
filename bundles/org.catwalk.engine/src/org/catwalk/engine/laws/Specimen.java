package org.catwalk.engine.laws;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.catwalk.engine.sequence.JavaText;
import org.catwalk.engine.sequence.Sequence;

/** A live object, and the sequence that made it. */
record Specimen(Sequence sequence, Object object) {
  /**
   * The statements that make some specimens and then use them.
   *
   * @param uses statements in which {@code %1$s} and so on stand for the specimens
   */
  static List<String> statements(List<Specimen> specimens, String... uses) {
    List<String> statements = new ArrayList<>();
    Object[] names = new Object[specimens.size()];
    for (int i = 0; i < names.length; i++) {
      String suffix = names.length == 1 ? "" : Integer.toString(i + 1);
      statements.addAll(JavaText.statements(specimens.get(i).sequence(), suffix));
      names[i] = JavaText.subject(specimens.get(i).sequence(), suffix);
    }
    for (String use : uses) {
      statements.add(String.format(Locale.ROOT, use, names));
    }
    return statements;
  }
}
