package org.catwalk.engine.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Monitor;
import org.catwalk.engine.Request;
import org.catwalk.engine.channel.Folders;
import org.catwalk.engine.results.Result;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.settings.Strategy;
import org.catwalk.kit.PlainExplorer;
import org.catwalk.kit.Subjects;
import org.catwalk.source.Runner;

/** The engine, with all its short cuts, runs as many sequences as the plain model does. */
class CountsTest {
  private static final int DEPTH = 4;

  @Provide
  Arbitrary<String> classes() {
    return GeneratedClasses.sources();
  }

  // Each step of shrinking would start four JVMs, and the classes are small already.
  @Property(
      tries = 20,
      seed = "48611",
      shrinking = ShrinkingMode.OFF,
      edgeCases = EdgeCasesMode.NONE)
  void everyStrategyMatchesThePlainExplorer(@ForAll("classes") String source) throws Exception {
    Path folder = Subjects.compile(Files.createTempDirectory("generated"), source);
    try (Runner runner = new Runner();
        URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (Strategy strategy : Strategy.values()) {
        Settings settings =
            Settings.of(Map.of("strategy", strategy.name(), "depth", "" + DEPTH, "reach", "false"));
        Request request =
            new Request(GeneratedClasses.NAME, List.of(folder), List.of(), settings, Jvm.current());
        runner.prepare(request.jvm(), settings);
        List<Long> expected =
            PlainExplorer.count(loader.loadClass(request.target()), strategy, DEPTH);
        try (Result result = runner.run(request, Monitor.NONE)) {
          List<Long> cycles = result.report().cycles().stream().filter(count -> count > 0).toList();
          assertEquals(expected, cycles, strategy.name());
        }
      }
    } finally {
      Folders.delete(folder);
    }
  }
}
