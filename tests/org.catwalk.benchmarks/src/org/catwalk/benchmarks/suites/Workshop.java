package org.catwalk.benchmarks.suites;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder in which tools run and leave their logs. */
record Workshop(Path folder) {
  /** A JVM that lives for seconds is done sooner without the optimising compiler. */
  static final String QUICK = "-XX:TieredStopAtLevel=1";

  private static final int LONGEST_MINUTES = 60;

  static Workshop emptied(Path folder) throws IOException {
    Files.createDirectories(folder);
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
    return new Workshop(folder);
  }

  static List<Path> files(Path root, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(path -> path.toString().endsWith(suffix)).sorted().toList();
    }
  }

  static String path(List<String> entries) {
    return String.join(File.pathSeparator, entries);
  }

  Path subfolder(String name) throws IOException {
    return Files.createDirectories(folder.resolve(name));
  }

  void compile(Path sources, List<String> classPath, Path output, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(List.of("-J" + QUICK, "-nowarn", "-encoding", "UTF-8"));
    command.addAll(List.of("-cp", path(classPath), "-d", output.toString()));
    command.addAll(List.of(options));
    files(sources, ".java").forEach(file -> command.add(file.toString()));
    require("javac", command);
  }

  void require(String tool, List<String> command) throws IOException, InterruptedException {
    if (run(tool, command) != 0) {
      throw failure(tool);
    }
  }

  /** Returns the exit status. */
  int run(String tool, List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(logFile(tool).toFile())
            .start();
    process.getOutputStream().close();
    if (!process.waitFor(LONGEST_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw failure(tool);
    }
    return process.exitValue();
  }

  /** Tests may print any bytes, and this charset refuses none. */
  String log(String tool) throws IOException {
    return Files.readString(logFile(tool), StandardCharsets.ISO_8859_1);
  }

  IOException failure(String tool) {
    return new IOException(tool + " failed: see " + logFile(tool));
  }

  private Path logFile(String tool) {
    return folder.resolve(tool + ".log");
  }
}
