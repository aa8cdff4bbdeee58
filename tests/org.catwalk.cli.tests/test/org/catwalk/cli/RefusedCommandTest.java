package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.catwalk.kit.Execution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusedCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                 | Give a command
          wander A -cp .                     | There is no command wander
          explore -cp .                      | Name a class
          explore A                          | --class-path
          explore A -cp nowhere              | names nothing that exists: nowhere
          explore A -cp . --dept 2           | Did you mean --depth
          explore A -cp . --depth            | --depth
          explore A -cp . --depth 31         | --depth must be a whole number from 0 to 30
          explore A -cp . --heap lots        | --heap must be a size
          explore A -cp . --format sarif     | --format must be text or json
          explore shop.* -cp .               | Packages such as shop.* are not supported
          explore --all -cp .                | --all is not supported
          explore bin/A.class -cp .          | is no class name
          explore @absent                    | absent does not exist
          explore Absent -cp . --format json | Absent
          """)
  void saysWhyInOneLine(String arguments, String reason) throws Exception {
    Execution run = Catwalk.run(folder, arguments);
    assertEquals(2, run.status());
    assertEquals("", run.out());
    assertEquals(1, run.err().lines().count(), run.err());
    assertTrue(run.err().startsWith("catwalk: ") && run.err().contains(reason), run.err());
    assertArrayEquals(new String[0], folder.resolve("tmp").toFile().list());
  }

  @Test
  void aPropertiesFileIsNotSilentlyIgnored() throws Exception {
    Files.writeString(folder.resolve("catwalk.properties"), "exclude = erase*");
    assertTrue(Catwalk.run(folder, "explore A -cp .").err().contains("catwalk.properties"));
  }

  @Test
  void debugAddsTheTrace() throws Exception {
    assertTrue(
        Catwalk.run(folder, "explore A -cp . --depth x --debug")
            .err()
            .contains("\tat org.catwalk."));
  }
}
