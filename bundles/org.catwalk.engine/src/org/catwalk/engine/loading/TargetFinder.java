package org.catwalk.engine.loading;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.catwalk.engine.CannotRunException;
import org.objectweb.asm.ClassReader;

/** Turns the name that the user gave into a class that can be loaded, or says why it cannot. */
final class TargetFinder {
  private TargetFinder() {}

  /** The binary name: each dot, from the right, may stand for a nested class. */
  static String find(ClassPath classPath, String target) throws CannotRunException {
    for (String name = target; ; ) {
      Optional<ClassPath.ClassFile> file = classPath.find(name);
      if (file.isPresent()) {
        check(name, file.get().bytes());
        return name;
      }
      int dot = name.lastIndexOf('.');
      if (dot < 0) {
        throw new CannotRunException(
            "Class " + target + " is not on the class path. " + advice(classPath, target));
      }
      name = name.substring(0, dot) + '$' + name.substring(dot + 1);
    }
  }

  /** Refuses a class file that this JVM could not load under this name. */
  static void check(String name, byte[] bytes) throws CannotRunException {
    ByteBuffer header = ByteBuffer.wrap(bytes);
    if (bytes.length < 10 || header.getInt() != 0xCAFEBABE) {
      throw damaged(name);
    }
    int needed = header.getChar(6) - 44;
    int running = Runtime.version().feature();
    if (needed > running) {
      throw new CannotRunException(
          name
              + " needs Java "
              + needed
              + ", but the worker runs on Java "
              + running
              + ". Run CatWalk on Java "
              + needed
              + " or later.");
    }
    String declared;
    try {
      declared = new ClassReader(bytes).getClassName().replace('/', '.');
    } catch (RuntimeException e) {
      throw damaged(name);
    }
    if (!declared.equals(name)) {
      throw new CannotRunException(
          "The class file for "
              + name
              + " holds "
              + declared
              + ". Give that name, and put the root of its packages on the class path.");
    }
  }

  static CannotRunException damaged(String name) {
    return new CannotRunException("The class file of " + name + " is damaged. Build it again.");
  }

  private static String advice(ClassPath classPath, String target) {
    String wanted =
        target
            .replaceFirst("\\.(java|class)$", "")
            .replaceAll("[$/\\\\]", ".")
            .toLowerCase(Locale.ROOT);
    String nearest = "";
    int least = Math.max(2, simple(wanted).length() / 3) + 1;
    for (Path entry : classPath.entries()) {
      for (String name : ClassPath.classNames(entry)) {
        String candidate = name.replace('$', '.').toLowerCase(Locale.ROOT);
        // A wrong package costs one edit, however much of it is wrong.
        int edits =
            Math.min(
                edits(wanted, candidate, least),
                1 + edits(simple(wanted), simple(candidate), least));
        if (edits < least) {
          least = edits;
          nearest = name;
        }
      }
    }
    if (!nearest.isEmpty()) {
      return "Did you mean " + nearest + "?";
    }
    for (Path entry : classPath.entries()) {
      if (!Files.exists(entry)) {
        return "The entry " + entry + " does not exist.";
      }
    }
    return "Check its name and package, and that it has been compiled.";
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The edit distance, or {@code bound} when the lengths alone rule out less. */
  private static int edits(String first, String second, int bound) {
    if (Math.abs(first.length() - second.length()) >= bound) {
      return bound;
    }
    int[] row = IntStream.rangeClosed(0, second.length()).toArray();
    for (int i = 0; i < first.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < second.length(); j++) {
        int replaced = diagonal + (first.charAt(i) == second.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[second.length()];
  }
}
