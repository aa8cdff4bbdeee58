package org.catwalk.engine.exploring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.catwalk.engine.channel.Folders;
import org.catwalk.engine.sequence.Literals;
import org.catwalk.engine.sequence.TypeName;
import org.catwalk.engine.sequence.Value;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Setting;
import org.catwalk.engine.settings.Settings;
import org.catwalk.engine.wire.ByteSink;
import org.catwalk.engine.wire.ByteSource;
import org.catwalk.engine.wire.Decoder;
import org.catwalk.engine.wire.Encoder;
import org.catwalk.kit.Subjects;

/** Properties of the texts and bytes that the engine reads and writes. */
class FormatsTest {
  @Provide
  Arbitrary<List<Object>> constants() {
    Arbitrary<String> texts =
        Arbitraries.integers()
            .between(0, 0xFFFF)
            .list()
            .ofMaxSize(12)
            .map(
                units ->
                    units.stream()
                        .map(unit -> "" + (char) (int) unit)
                        .collect(Collectors.joining()));
    Arbitrary<Object> any =
        Arbitraries.<Object>oneOf(
            Arbitraries.integers(),
            Arbitraries.longs(),
            Arbitraries.bytes(),
            Arbitraries.shorts(),
            Arbitraries.chars().all(),
            Arbitraries.of(true, false),
            Arbitraries.longs().map(Double::longBitsToDouble),
            Arbitraries.integers().map(Float::intBitsToFloat),
            texts,
            Arbitraries.of("\\u0041", "\\", "*/", "\u2028"));
    return any.list().ofSize(200);
  }

  @Property(tries = 30, seed = "1")
  void valuesSurviveTheWire(@ForAll("constants") List<Object> constants) {
    List<Value> values = constants.stream().<Value>map(Value.Literal::new).toList();
    Value twice =
        new Value.ArrayOf(
            TypeName.of(Object.class), Stream.concat(values.stream(), values.stream()).toList());
    ByteSink bytes = new ByteSink();
    new Encoder(bytes).write(twice);
    assertEquals(twice, new Decoder(new ByteSource(bytes.buffer().array(), 0)).read(Value.class));
  }

  @Property(tries = 3, seed = "2", shrinking = net.jqwik.api.ShrinkingMode.OFF)
  void literalsMeanTheSameToTheCompiler(@ForAll("constants") List<Object> constants)
      throws Exception {
    String elements = constants.stream().map(Literals::of).collect(Collectors.joining(",\n"));
    Path folder =
        Subjects.compile(
            Files.createTempDirectory("literals"),
            "public class All { public static Object[] all = {" + elements + "}; }");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      assertEquals(
          constants, List.of((Object[]) loader.loadClass("All").getField("all").get(null)));
    } finally {
      Folders.delete(folder);
    }
  }

  @Provide
  Arbitrary<String> settingTexts() {
    return Arbitraries.of(
            "0",
            "1",
            "99999999999",
            ".",
            "-",
            "m",
            "G",
            "b",
            " ",
            ",",
            "(",
            ")",
            "*",
            "\\E",
            "unlimited",
            "True",
            "normal",
            "\u0661")
        .list()
        .ofMaxSize(5)
        .map(parts -> String.join("", parts));
  }

  @Property(tries = 3000, seed = "3")
  void aSettingTakesAnyTextOrNamesItselfInRefusing(@ForAll("settingTexts") String text) {
    for (Setting<?> setting : Settings.ALL) {
      try {
        Settings settings = Settings.DEFAULTS.with(setting, text);
        assertEquals(settings.get(setting), Settings.of(settings.texts()).get(setting));
      } catch (InvalidSettingException refused) {
        assertTrue(refused.getMessage().startsWith(setting.label() + " must be "));
      }
    }
  }
}
