package org.catwalk.source.merge;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.compiler.IScanner;
import org.eclipse.jdt.core.compiler.ITerminalSymbols;
import org.eclipse.jdt.core.compiler.InvalidInputException;

/** A piece of Java without all that a formatter may change. */
record Tokens(List<String> texts) {
  private static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern COMMENT_LAYOUT = Pattern.compile("[\\s*/]+");
  private static final Pattern REFERENCE =
      Pattern.compile("@\\w+ #?(\\p{javaJavaIdentifierPart}+)");
  private static final String COMMENT = "//";

  static final int HASH_LENGTH = 4;

  /** Of source that has been parsed. */
  static Tokens of(String source) {
    String level = JavaCore.latestSupportedJavaVersion();
    IScanner scanner = ToolFactory.createScanner(true, false, false, level, level);
    scanner.setSource(source.replace('\ufeff', ' ').toCharArray());
    List<String> texts = new ArrayList<>();
    try {
      while (scanner.getNextToken() != ITerminalSymbols.TokenNameEOF) {
        add(new String(scanner.getRawTokenSource()), texts);
      }
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e);
    }
    return new Tokens(texts);
  }

  private static void add(String token, List<String> texts) {
    int last = texts.size() - 1;
    if (token.startsWith("//") || token.startsWith("/*")) {
      texts.add(COMMENT + COMMENT_LAYOUT.matcher(token).replaceAll(" ").strip());
    } else if (token.startsWith("\"")
        && last > 0
        && texts.get(last).equals("+")
        && texts.get(last - 1).startsWith("\"")) {
      // Some formatters cut long strings at other places.
      texts.remove(last);
      String first = texts.remove(last - 1);
      texts.add(first.substring(0, first.length() - 1) + token.substring(1));
    } else {
      texts.add(token);
    }
  }

  /** The identifiers, and the names that Javadoc refers to. */
  Set<String> words() {
    Set<String> words = new HashSet<>();
    for (String text : texts) {
      if (text.startsWith(COMMENT)) {
        REFERENCE.matcher(text).results().forEach(word -> words.add(word.group(1)));
      } else if (Character.isJavaIdentifierStart(text.charAt(0))) {
        words.add(text);
      }
    }
    return words;
  }

  Tokens without(String name) {
    return new Tokens(texts.stream().filter(text -> !text.equals(name)).toList());
  }

  /** In letters and digits. */
  String hash() {
    CRC32 checksum = new CRC32();
    for (String text : texts) {
      checksum.update((text + " ").getBytes(StandardCharsets.UTF_8));
    }
    StringBuilder hash = new StringBuilder();
    for (long rest = checksum.getValue(); hash.length() < HASH_LENGTH; rest /= DIGITS.length()) {
      hash.append(DIGITS.charAt((int) (rest % DIGITS.length())));
    }
    return hash.toString();
  }
}
