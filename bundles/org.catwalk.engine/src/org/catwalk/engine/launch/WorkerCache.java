package org.catwalk.engine.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Stream;
import org.catwalk.engine.channel.Folders;
import org.eclipse.jdt.annotation.Nullable;

/** Keeps the worker's JARs in the user's cache folder, in one folder for each build and JVM. */
final class WorkerCache {
  private static final int FOLDERS_KEPT = 12;

  private WorkerCache() {}

  /** The folder that holds the JARs, or null when the cache cannot be written. */
  static @Nullable Path folderFor(WorkerCode code, Path javaHome) throws IOException {
    String version = code.version() + WorkerCode.stamp(javaHome.resolve("lib/modules"));
    Path root = root();
    Path folder = root.resolve(digest(version));
    if (!isPacked(folder)) {
      Path draft = null;
      try {
        draft = PrivateFolder.create(Files.createDirectories(root));
        code.pack(draft);
        evictOldest(root);
        if (Files.exists(folder) && !isPacked(folder)) {
          Folders.delete(folder);
        }
        Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException unwritableOrOvertaken) {
        if (draft != null) {
          Folders.delete(draft);
        }
      }
    }
    // Marks the folder as in use, for eviction.
    folder.toFile().setLastModified(System.currentTimeMillis());
    return isPacked(folder) ? folder : null;
  }

  private static boolean isPacked(Path folder) {
    return Files.isReadable(folder.resolve(WorkerCode.WORKER_JAR))
        && Files.isReadable(folder.resolve(WorkerCode.HOOKS_JAR));
  }

  private static Path root() {
    String variable = System.getenv("XDG_CACHE_HOME");
    String windows = System.getenv("LOCALAPPDATA");
    Path cache =
        variable != null && !variable.isEmpty()
            ? Path.of(variable)
            : windows != null
                ? Path.of(windows)
                : Path.of(System.getProperty("user.home"), ".cache");
    return cache.toAbsolutePath().resolve("catwalk").resolve("workers");
  }

  /** FNV-1a. A MessageDigest would first start the security providers, which is slow. */
  private static String digest(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return Long.toHexString(hash);
  }

  private static void evictOldest(Path root) throws IOException {
    try (Stream<Path> folders = Files.list(root)) {
      folders
          .map(folder -> Map.entry(-folder.toFile().lastModified(), folder))
          .sorted(Map.Entry.comparingByKey())
          .skip(FOLDERS_KEPT)
          .forEach(old -> Folders.delete(old.getValue()));
    }
  }
}
