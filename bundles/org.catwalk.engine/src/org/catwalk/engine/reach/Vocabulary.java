package org.catwalk.engine.reach;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.catwalk.engine.instrument.Constants;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The numbers and texts that the code mentions, compares and gives, to be tried as inputs. */
final class Vocabulary {
  private static final int MOST = 400;
  private static final int LONGEST = 80;

  /** Formats that programs often read, and that no short series of changes would hit upon. */
  private static final List<String> FORMATS =
      List.of(
          "2020-01-02",
          "2020-01-02T03:04:05Z",
          "2020-01-02T03:04:05.678+01:00",
          "12:30:45",
          "1.2.3",
          "-12.5e3",
          "0x1F",
          "1/2",
          "ann@example.com",
          "http://example.com:8080/a/b?c=d#e",
          "a/b/c.txt",
          "a=1&b=2",
          "Hello World",
          "helloWorld",
          "a, b, c",
          "\"a b\"",
          "{\"a\":[1,true]}",
          "<a b=\"c\">d</a>",
          "a\nb\r\nc",
          "192.168.0.1",
          "${a}",
          "(1+2)*3",
          "UTF-8",
          "\ud83d\ude00");

  private final Set<Object> known = new HashSet<>();
  final List<Number> numbers = new ArrayList<>(List.of(1));
  final List<String> texts = new ArrayList<>();
  final List<Character> letters = new ArrayList<>(List.of('a'));

  /** Takes in the constants of a class. */
  void read(ClassNode owner) {
    for (MethodNode method : owner.methods) {
      Constants.of(method).forEach(this::add);
    }
  }

  void add(Object constant) {
    if (constant instanceof String text
        ? texts.size() == MOST || text.length() > LONGEST
        : numbers.size() == MOST) {
      return;
    } else if (!known.add(constant)) {
      return;
    }
    if (constant instanceof String text) {
      texts.add(text);
      if (text.length() <= 3) {
        text.chars().forEach(letter -> add((char) letter));
      }
    } else if (constant instanceof Character letter) {
      letters.add(letter);
    } else if (constant instanceof Number number) {
      numbers.add(number);
      if (number instanceof Integer code && code >= '\t' && code <= '~') {
        add((char) code.intValue());
      }
    }
  }

  String text(SplittableRandom random) {
    List<String> source = texts.isEmpty() || random.nextInt(4) == 0 ? FORMATS : texts;
    return source.get(random.nextInt(source.size()));
  }
}
