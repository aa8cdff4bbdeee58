package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.catwalk.kit.Execution;
import org.catwalk.kit.Subjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code catwalk validate}, in a pipe and at a terminal. */
class ValidateTest {
  private static final String LAMP =
      "public class Lamp { boolean on; public void flip() { on = !on; } public int watts() { return on ? 60 : 0; } }";
  private static final String VALIDATE = "validate Lamp -cp bin --depth 2 ";

  @TempDir Path folder;

  /** The exit status, the summary's verdicts and questions, and the questions left open. */
  private String validate(String source, String options) throws Exception {
    Subjects.compile(folder.resolve("bin"), source);
    Execution run = Catwalk.run(folder, VALIDATE + "--format json " + options);
    JsonObject report = run.classes().get(0);
    return "exit "
        + run.status()
        + ", "
        + Stream.of("passed", "failed", "unchecked", "questions")
            .map(name -> report.getAsJsonObject("summary").get(name) + " " + name)
            .collect(Collectors.joining(", "))
        + ", "
        + report.getAsJsonObject("oracle").get("open")
        + " open";
  }

  @Test
  void acceptAllTakesNewOutcomesButNoChangeAndNoCrash() throws Exception {
    Path oracle = folder.resolve("oracles/Lamp.oracle");
    assertEquals(
        "exit 0, 0 passed, 0 failed, 5 unchecked, 5 questions, 5 open", validate(LAMP, ""));
    assertFalse(Files.exists(oracle.getParent()));
    assertEquals(
        "exit 0, 5 passed, 0 failed, 0 unchecked, 5 questions, 0 open",
        validate(LAMP, "--accept-all"));
    String accepted = Files.readString(oracle);

    String worse =
        LAMP.replace("60", "75")
            .replace(
                "boolean on;",
                "boolean on; int[] bulbs; public int bulbs() { return bulbs.length; }");
    assertEquals(
        "exit 1, 4 passed, 3 failed, 0 unchecked, 0 questions, 0 open",
        validate(worse, "--accept-all"));
    assertEquals(accepted, Files.readString(oracle));

    Subjects.compile(folder.resolve("bin"), LAMP.replace("watts", "power"));
    assertTrue(Catwalk.run(folder, VALIDATE).out().contains("Stale: watts() is gone (2 answers)"));
    assertTrue(
        Catwalk.run(folder, VALIDATE + "--drop-stale").out().contains("Dropped: watts() is gone"));
    assertFalse(Files.readString(oracle).contains("watts"));
  }

  @Test
  void anOracleFromANewerVersionStopsTheRun() throws Exception {
    Subjects.compile(folder.resolve("bin"), LAMP);
    Path oracle =
        Files.writeString(folder.resolve("bin/Lamp.oracle"), "CatWalk oracle, format 2\nend\n");
    Execution run = Catwalk.run(folder, VALIDATE + "--oracles bin --accept-all");
    assertEquals(2, run.status());
    assertTrue(run.err().matches("catwalk: .*Lamp.oracle, line 1: .*newer.*\n"), run.err());
    assertEquals("CatWalk oracle, format 2\nend\n", Files.readString(oracle));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aTerminalAsks() throws Exception {
    Subjects.compile(folder.resolve("bin"), LAMP);
    Path typed =
        Files.writeString(folder.resolve("typed"), "a 1-2\nr 9\nr 4\nu\ne 5 40\nr 3\nu\na\n\n");
    ProcessBuilder command = Catwalk.command(folder, VALIDATE.split(" "));
    // script gives the command a terminal.
    String line =
        command.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    Execution run =
        Execution.of(
            command.command("script", "-qec", line, "/dev/null").redirectInput(typed.toFile()));

    assertEquals(1, run.status(), run.out());
    for (String said :
        List.of(
            "5  Lamp lamp = new Lamp(); lamp.flip(); lamp.watts();  // 60",
            "give numbers from 1 to 5",
            "4 passed, 1 failed, 0 unchecked",
            "Expected 40, but got 60")) {
      assertTrue(run.out().contains(said), run.out());
    }
    assertTrue(
        Files.readString(folder.resolve("oracles/Lamp.oracle")).contains("rejected, expected 40"));
  }
}
