package org.catwalk.engine.hooks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** The worker's working folder: the one place where the user's code may change files. */
public final class ScratchFolder {
  /** The supervisor starts the worker in a folder whose path has no links. */
  public static final Path PATH = Path.of("").toAbsolutePath();

  private static final int MAX_LINKS = 64;

  private ScratchFolder() {}

  /** Takes the folder's name, which differs from run to run, out of a text. */
  static String abbreviate(String text) {
    return text.replace(PATH.toString(), ".");
  }

  /**
   * Where a path leads, as the operating system would follow it. Unlike {@link Path#toRealPath},
   * this works for a file that does not exist yet and for a link that dangles.
   */
  static Path locate(Path path, boolean followLast) throws IOException {
    Path absolute = path.toAbsolutePath();
    Deque<Path> names = new ArrayDeque<>();
    push(absolute, names);
    Path place = absolute.getRoot();
    for (int links = 0; !names.isEmpty(); ) {
      Path next = place.resolve(names.pop()).normalize();
      if ((followLast || !names.isEmpty()) && Files.isSymbolicLink(next)) {
        if (++links > MAX_LINKS) {
          throw new IOException("Too many links");
        }
        Path target = Files.readSymbolicLink(next);
        push(target, names);
        place = target.isAbsolute() ? target.getRoot() : place;
      } else {
        place = next;
      }
    }
    return place;
  }

  private static void push(Path path, Deque<Path> names) {
    for (int i = path.getNameCount() - 1; i >= 0; i--) {
      names.push(path.getName(i));
    }
  }
}
