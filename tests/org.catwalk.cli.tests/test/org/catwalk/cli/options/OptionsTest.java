package org.catwalk.cli.options;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.catwalk.engine.Request;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.settings.Strategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionsTest {
  @TempDir Path folder;

  @Test
  void aFlagHasBothForms() throws Exception {
    assertTrue(request().settings().get(Settings.TRIVIAL_TESTING));
    assertTrue(request("--trivial-testing").settings().get(Settings.TRIVIAL_TESTING));
    assertFalse(request("--no-trivial-testing").settings().get(Settings.TRIVIAL_TESTING));
  }

  @Test
  void theLastValueWinsInAnyLetterCase() throws Exception {
    Settings settings = request("--strategy", "mutating", "--strategy=Exhaustive").settings();
    assertEquals(Strategy.EXHAUSTIVE, settings.get(Settings.STRATEGY));
  }

  @Test
  void aSignatureKeepsItsCommas() throws Exception {
    Settings settings = request("--include", "put(int, int),get*", "--include", "size").settings();
    assertEquals(List.of("put(int,int)", "get*", "size"), settings.get(Settings.INCLUDE));
  }

  @Test
  void aWildcardIsTheJarsOfItsFolderInOrder() throws Exception {
    for (String name : List.of("b.jar", "a.JAR", "notes.txt")) {
      Files.createFile(folder.resolve(name));
    }
    assertEquals(
        List.of(folder, folder.resolve("a.JAR"), folder.resolve("b.jar")),
        request("-cp", folder + File.separator + "*").classPath());
  }

  @Test
  void aGlanceFindsTheHeapThatParsingDoes() throws Exception {
    assertEquals(1L << 30, Options.glance(List.of("explore", "--heap", "1g")).get(Settings.HEAP));
    assertEquals(64L << 20, Options.glance(List.of("explore", "--heap=64m")).get(Settings.HEAP));
  }

  private Request request(String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of("explore", "A", "-cp", folder.toString()));
    arguments.addAll(List.of(options));
    return new Options().parse(arguments, Writer.nullWriter()).orElseThrow().requests().get(0);
  }
}
