package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import org.catwalk.kit.Execution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @Test
  void worksThroughALinkAndPassesArgumentsUnchanged(@TempDir Path folder) throws Exception {
    String awkward = "my $HOME 'and' \"yours\"";
    Examples.compile(folder.resolve(awkward));
    Files.createSymbolicLink(
        folder.resolve("link"), folder.toRealPath().relativize(Catwalk.ROOT.resolve("catwalk")));
    ProcessBuilder command =
        new ProcessBuilder(
            "./link", "explore", "shop.Till", "-cp", awkward + "/bin", "--format", "json");
    Execution run = Execution.of(command.directory(folder.toFile()));
    assertEquals(1, run.status(), run.err());
    assertEquals("shop.Till", run.classes().get(0).get("class").getAsString());
  }
}
