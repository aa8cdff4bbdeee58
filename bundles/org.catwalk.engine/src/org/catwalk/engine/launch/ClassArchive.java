package org.catwalk.engine.launch;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The class-data archive beside the worker's JARs. Until it exists, workers list the classes that
 * they load, and the first to finish has it made in the background.
 */
final class ClassArchive {
  /** An attempt that left no archive is not repeated for this long. */
  private static final long RETRY_MILLIS = TimeUnit.HOURS.toMillis(1);

  private static final long DUMP_SECONDS = 30;

  /** A worker that never loaded this ran no user code, and its list would make a poor archive. */
  private static final String SIGN_OF_WORK = "org/catwalk/engine/guard/Rewiring";

  private final Path java;
  private final Path folder;
  private final Path archive;
  private final Path classList;
  private final Path recording;

  /** The recording is where this worker is to list its classes. */
  ClassArchive(Path java, Path folder, Path recording) {
    this.java = java;
    this.folder = folder;
    this.archive = folder.resolve("worker.jsa");
    this.classList = folder.resolve("worker.classlist");
    this.recording = recording;
  }

  List<String> options() {
    if (Files.exists(archive)) {
      return List.of("-XX:SharedArchiveFile=" + archive);
    }
    File attempt = classList.toFile();
    if (System.currentTimeMillis() - attempt.lastModified() < RETRY_MILLIS) {
      return List.of();
    }
    attempt.delete();
    return List.of("-XX:DumpLoadedClassList=" + recording);
  }

  /** Called once the worker has ended. */
  void makeIfRecorded() {
    if (!Files.exists(recording)) {
      return;
    }
    try {
      String recorded = Files.readString(recording, StandardCharsets.ISO_8859_1);
      if (!recorded.contains(SIGN_OF_WORK)) {
        return;
      }
      // Only one of several concurrent runs can create the list.
      Files.write(classList, classes(recorded), StandardOpenOption.CREATE_NEW);
      Thread dump = new Thread(this::dump, "catwalk-archive");
      // A command ends sooner than the dump, which must neither be lost nor outlive it.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> join(dump)));
      dump.start();
    } catch (IOException | IllegalStateException notNow) {
      // Without an archive, workers only start more slowly.
    }
  }

  /** Those recorded and all of the worker's own, since the first run may have needed few. */
  private Set<String> classes(String recorded) throws IOException {
    Set<String> classes = new LinkedHashSet<>();
    // The worker may have been killed within a line. A class with a source is the user's.
    for (String line : recorded.substring(0, recorded.lastIndexOf('\n') + 1).lines().toList()) {
      if (!line.contains(" source: ")) {
        classes.add(line.replaceFirst(" id: \\d+$", ""));
      }
    }
    for (String name : List.of(WorkerCode.HOOKS_JAR, WorkerCode.WORKER_JAR)) {
      try (ZipFile jar = new ZipFile(folder.resolve(name).toFile())) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(entry -> entry.endsWith(".class"))
            .forEach(entry -> classes.add(entry.substring(0, entry.lastIndexOf('.'))));
      }
    }
    return classes;
  }

  private void dump() {
    Path draft = folder.resolve("draft.jsa");
    try {
      Process process =
          new ProcessBuilder(
                  java.toString(),
                  "-Xshare:dump",
                  "-XX:SharedClassListFile=" + classList,
                  "-XX:SharedArchiveFile=" + draft,
                  "-Xbootclasspath/a:" + folder.resolve(WorkerCode.HOOKS_JAR),
                  "-cp",
                  folder.resolve(WorkerCode.WORKER_JAR).toString())
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("dump.log").toFile())
              .start();
      if (process.waitFor(DUMP_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0) {
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
      }
      process.destroyForcibly();
    } catch (IOException | InterruptedException failed) {
      draft.toFile().delete();
    }
  }

  private static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
