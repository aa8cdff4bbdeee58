package org.catwalk.cli.options;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.CannotRunException;

/** Replaces each {@code @file} with the arguments in it, which are written as for {@code java}. */
public final class ArgumentFiles {
  private final String text;
  private int next;

  private ArgumentFiles(String text) {
    this.text = text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }

  public static List<String> expand(List<String> arguments) throws CannotRunException {
    List<String> expanded = new ArrayList<>();
    for (String argument : arguments) {
      if (argument.startsWith("@@")) {
        expanded.add(argument.substring(1));
      } else if (argument.startsWith("@")) {
        expanded.addAll(split(read(argument.substring(1))));
      } else {
        expanded.add(argument);
      }
    }
    return expanded;
  }

  private static String read(String name) throws CannotRunException {
    String subject = "The argument file " + name;
    try {
      String text = Files.readString(Path.of(name));
      if (text.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return text;
    } catch (NoSuchFileException | InvalidPathException e) {
      throw new CannotRunException(subject + " does not exist.", e);
    } catch (CharacterCodingException e) {
      throw new CannotRunException(subject + " is not UTF-8 text. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw new CannotRunException(subject + " cannot be read: " + e.getMessage(), e);
    }
  }

  /** White space separates arguments, quotes keep it, and {@code #} begins a comment. */
  public static List<String> split(String text) {
    return new ArgumentFiles(text).arguments();
  }

  private List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    while (next < text.length()) {
      if (text.charAt(next) == '#') {
        int end = text.indexOf('\n', next);
        next = end < 0 ? text.length() : end;
      } else if (isSpace()) {
        next++;
      } else {
        arguments.add(argument());
      }
    }
    return arguments;
  }

  private boolean isSpace() {
    return Character.isWhitespace(text.charAt(next));
  }

  private String argument() {
    StringBuilder argument = new StringBuilder();
    while (next < text.length() && !isSpace()) {
      char c = text.charAt(next++);
      if (c == '"' || c == '\'') {
        quoted(c, argument);
      } else {
        argument.append(c);
      }
    }
    return argument.toString();
  }

  /** A backslash that escapes nothing stays, so that a Windows path need not double its own. */
  private void quoted(char quote, StringBuilder argument) {
    while (next < text.length() && text.charAt(next) != '\n') {
      char c = text.charAt(next++);
      char following = next < text.length() ? text.charAt(next) : ' ';
      if (c == quote) {
        return;
      } else if (c == '\\' && following == '\n') {
        while (next < text.length() && isSpace()) {
          next++;
        }
      } else if (c == '\\' && (following == '\\' || following == quote)) {
        argument.append(text.charAt(next++));
      } else {
        argument.append(c);
      }
    }
  }
}
