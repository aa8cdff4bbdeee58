package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.catwalk.kit.Execution;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** However a run is stopped, nothing of it is left behind. */
@Timeout(120)
class StoppingTest {
  private static final String ENDLESS = "explore shop.Endless -cp bin --depth 30 --format json";

  @TempDir Path folder;

  @BeforeEach
  void compile() throws IOException {
    Examples.compile(folder);
  }

  @Test
  void aTimeLimitKeepsTheResultsSoFar() throws Exception {
    assertStoppedBy("time", Catwalk.run(folder, ENDLESS + " --time-limit 3"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void ctrlCKeepsTheResultsSoFar() throws Exception {
    ProcessBuilder command = Catwalk.command(folder, ENDLESS.split(" "));
    command.command().add(1, "-Dcatwalk.progress=true");
    Process process = command.redirectOutput(folder.resolve("out").toFile()).start();
    try {
      assumeFalse(ignoresInterrupts(), "A background job inherits an ignored SIGINT");
      assertNotEquals(-1, process.getErrorStream().read());
      // A terminal signals the worker too.
      for (ProcessHandle target :
          Stream.concat(process.children(), Stream.of(process.toHandle())).toList()) {
        new ProcessBuilder("sh", "-c", "kill -INT " + target.pid()).start().waitFor();
      }
      process.getErrorStream().readAllBytes();
      assertStoppedBy(
          "cancel",
          new Execution(
              process.waitFor(), Files.readString(folder.resolve("out")), "", Duration.ZERO));
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void noWorkerOutlivesAKilledCommand() throws Exception {
    ProcessBuilder command = Catwalk.command(folder, ENDLESS.split(" "));
    command.command().add(1, "-Dcatwalk.progress=true");
    Process process = command.start();
    List<ProcessHandle> workers;
    try {
      assertNotEquals(-1, process.getErrorStream().read());
      workers = process.descendants().toList();
    } finally {
      process.destroyForcibly();
    }
    assertFalse(workers.isEmpty());
    for (ProcessHandle worker : workers) {
      // An orphan that nobody reaps stays listed, but without a command.
      while (worker.info().command().isPresent()) {
        Thread.sleep(20);
      }
    }
  }

  @Test
  void aRunNeedsNoCacheFolder() throws Exception {
    ProcessBuilder command = Catwalk.command(folder, "explore", "shop.Gate", "-cp", "bin");
    command
        .environment()
        .put("XDG_CACHE_HOME", Files.createFile(folder.resolve("a file")).toString());
    Execution run = Execution.of(command);
    assertEquals(0, run.status(), run.err());
    assertArrayEquals(new String[0], folder.resolve("tmp").toFile().list());
  }

  @Test
  void concurrentFirstRunsLeaveOneFinishedArchive() throws Exception {
    Path cache = folder.resolve("cache");
    ProcessBuilder command = Catwalk.command(folder, "explore", "shop.Gate", "-cp", "bin");
    command.environment().put("XDG_CACHE_HOME", cache.toString());
    Process other = command.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    assertEquals(0, Execution.of(command).status());
    assertEquals(0, other.waitFor());
    try (Stream<Path> files = Files.walk(cache)) {
      assertEquals(
          List.of("worker.jsa"),
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".jsa"))
              .toList());
    }
  }

  private static boolean ignoresInterrupts() throws IOException, InterruptedException {
    return new ProcessBuilder("sh", "-c", "kill -INT $$").start().waitFor() == 0;
  }

  private void assertStoppedBy(String cause, Execution run) {
    JsonObject report = run.classes().get(0);
    assertEquals(0, run.status());
    assertFalse(report.get("complete").getAsBoolean());
    assertEquals(cause, report.get("stoppedBy").getAsString());
    assertEquals(4, report.getAsJsonArray("operations").size());
    assertArrayEquals(new String[0], folder.resolve("tmp").toFile().list());
  }
}
