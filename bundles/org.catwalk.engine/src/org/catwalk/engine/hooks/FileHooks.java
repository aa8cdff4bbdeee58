package org.catwalk.engine.hooks;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Refuses changes to files outside the scratch folder. A file is a path, a {@link File} or a name;
 * anything else, null included, is left for the JDK to reject.
 */
public final class FileHooks {
  /** Writing to these harms nothing, and SecureRandom does it when it is given a seed. */
  private static final Set<String> DEVICES = Set.of("/dev/null", "/dev/random", "/dev/urandom");

  /** The bit of RandomAccessFile's mode that means read and write. */
  private static final int READ_WRITE = 2;

  private FileHooks() {}

  public static void write(@Nullable Object file) {
    if (!DEVICES.contains(String.valueOf(file))) {
      check("write", file, true, true);
    }
  }

  public static void openRandomAccess(String name, int mode) {
    if ((mode & READ_WRITE) != 0) {
      write(name);
    }
  }

  public static void open(@Nullable Object file, Set<?> options) {
    if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      remove("delete", file);
    }
    if (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND)) {
      write(file);
    }
  }

  /** Makes or replaces an entry of a folder; a link of that name is not followed. */
  public static void create(@Nullable Object file) {
    check("create", file, false, true);
  }

  public static void createIn(@Nullable Object folder) {
    check("create a file in", folder == null ? "" : folder, true, true);
  }

  /** Takes an entry out of its folder. */
  public static void remove(String verb, @Nullable Object file) {
    check(verb, file, false, false);
  }

  /** Changes a file's attributes, or gives it a second name through which it could be written. */
  public static void change(String verb, @Nullable Object file) {
    check(verb, file, false, false);
    check(verb, file, true, false);
  }

  /** A SecureDirectoryStream names files relative to an open folder, which hides where they are. */
  public static boolean offersSecureStreams(boolean supported) {
    return supported && !ThreadHooks.isGuarded();
  }

  private static void check(
      String verb, @Nullable Object file, boolean followLast, boolean mayBeScratchItself) {
    Path path = ThreadHooks.isGuarded() ? pathOf(file) : null;
    // To java.io the empty name is no file at all, so the call will fail by itself.
    if (path == null || "".equals(file) && !mayBeScratchItself) {
      return;
    }
    if (!isInside(path, followLast, mayBeScratchItself)) {
      throw ThreadHooks.refusal(verb + " " + ScratchFolder.abbreviate(String.valueOf(file)));
    }
    World world = ThreadHooks.world();
    if (world != null) {
      world.wroteFile(path);
    }
  }

  private static boolean isInside(Path path, boolean followLast, boolean mayBeScratchItself) {
    try {
      Path place = ScratchFolder.locate(path, followLast);
      return place.equals(ScratchFolder.PATH)
          ? mayBeScratchItself
          : place.startsWith(ScratchFolder.PATH);
    } catch (IOException unknown) {
      return false;
    }
  }

  private static @Nullable Path pathOf(@Nullable Object file) {
    if (file instanceof Path path) {
      return path.getFileSystem() == FileSystems.getDefault() ? path : null;
    }
    if (file == null) {
      return null;
    }
    String name = file instanceof File named ? named.getPath() : file.toString();
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      // java.io accepts names that NIO does not, and only their separators and dots matter here.
      return Path.of(name.replaceAll("[^\\w./\\\\:-]|(?<!^[A-Za-z]):", "_"));
    }
  }
}
