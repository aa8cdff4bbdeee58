package org.catwalk.engine.sequence;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Makes the names of variables from those of types. */
public final class Identifiers {
  private static final Set<String> RESERVED =
      Set.of(
          ("abstract assert boolean break byte case catch char class const continue default do"
                  + " double else enum extends false final finally float for goto if implements"
                  + " import instanceof int interface long native new null package private protected"
                  + " public return short static strictfp super switch synchronized this throw throws"
                  + " transient true try void volatile while _")
              .split(" "));

  private Identifiers() {}

  public static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  /** Whether a user's class can be in such a package. The default one has the empty name. */
  public static boolean isPackageName(String name) {
    String word = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";
    List<String> words = List.of(name.split("\\.", -1));
    return name.isEmpty()
        || !words.get(0).equals("java")
            && words.stream().allMatch(part -> part.matches(word) && !isReserved(part));
  }

  /** With its first word in lower case: {@code URLParser} gives {@code urlParser}. */
  public static String lowered(String name) {
    int capitals = 1;
    while (capitals < name.length()
        && !Character.isLowerCase(name.charAt(capitals))
        && (capitals + 1 == name.length() || !Character.isLowerCase(name.charAt(capitals + 1)))) {
      capitals++;
    }
    return name.substring(0, capitals).toLowerCase(Locale.ROOT) + name.substring(capitals);
  }
}
