package org.catwalk.engine.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.catwalk.engine.Jvm;

/** The command that starts a worker. */
final class JavaCommand {
  private static final List<String> OPTIONS =
      List.of(
          // A compiled method would otherwise throw shared exceptions that say neither where nor
          // why.
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:-CreateCoredumpOnCrash",
          "-XX:-UsePerfData",
          // Lanes would otherwise fight over the cache lines in which the collector notes writes.
          "-XX:+UseCondCardMark",
          "-Djava.awt.headless=true");

  /**
   * Left alone, the JIT compiler inlines half the engine into the loop that explores, and spends
   * seconds on it again whenever a rare path is first taken. These are its natural seams.
   */
  private static final List<String> NOT_INLINED =
      List.of(
          "wire.Encoder::*",
          "wire.Decoder::*",
          "execution.Trail::moveTo",
          "execution.Trail::rewind",
          "execution.Trial::examine",
          "explore.Harvester::extend",
          "explore.RowRecorder::compare",
          "explore.RowRecorder::failedRow",
          "state.Snapshot::add",
          "state.Fingerprinter::of",
          "state.Descriptions::of",
          "partition.Survey::take",
          "partition.Survey::sample",
          "partition.Refiner::*",
          "partition.Partitioner::*");

  private JavaCommand() {}

  static Path executable(Jvm jvm) throws IOException {
    Path java = jvm.home().resolve(File.separatorChar == '\\' ? "bin/java.exe" : "bin/java");
    if (!Files.isExecutable(java)) {
      throw new IOException("There is no Java in " + jvm.home());
    }
    return java.toAbsolutePath();
  }

  /** A crash report lands in the working folder, and goes when the scratch folder does. */
  static ProcessBuilder of(
      Jvm jvm, long heapBytes, List<String> sharing, Path jars, Path scratch, Path socket)
      throws IOException {
    ProcessBuilder builder = new ProcessBuilder(executable(jvm).toString());
    Map<String, String> environment = jvm.environment();
    if (environment != null) {
      builder.environment().clear();
      builder.environment().putAll(environment);
    }
    List<String> command = builder.command();
    command.add("-Xmx" + heapBytes / 1024 + "k");
    command.addAll(OPTIONS);
    command.add("-XX:CompileCommand=quiet");
    for (String method : NOT_INLINED) {
      command.add("-XX:CompileCommand=dontinline,org.catwalk.engine." + method);
    }
    if (!namesCollector(jvm.arguments(), builder.environment())) {
      command.add("-XX:+UseParallelGC");
    }
    command.addAll(sharing);
    command.add("-Xbootclasspath/a:" + jars.resolve(WorkerCode.HOOKS_JAR));
    command.addAll(jvm.arguments());
    command.add("-Djava.io.tmpdir=" + scratch);
    // With no such file, even the machine's own name is never asked of a name server.
    command.add("-Djdk.net.hosts.file=" + scratch.resolveSibling("hosts"));
    command.addAll(List.of("-jar", jars.resolve(WorkerCode.WORKER_JAR).toString()));
    command.addAll(List.of(socket.toString(), scratch.getParent().toString()));
    return builder.directory(scratch.toFile()).redirectErrorStream(true);
  }

  /** The JVM refuses to start with two. */
  private static boolean namesCollector(List<String> arguments, Map<String, String> environment) {
    List<String> all = new ArrayList<>(arguments);
    for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
      all.addAll(List.of(environment.getOrDefault(variable, "").split(" ")));
    }
    for (String argument : all) {
      if (argument.startsWith("-XX:+Use") && argument.endsWith("GC")) {
        return true;
      }
    }
    return false;
  }
}
