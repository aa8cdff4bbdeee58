package org.catwalk.cli.options;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.catwalk.engine.CannotRunException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentFilesTest {
  @Test
  void readsAFileAsWindowsSavesIt(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("arguments"),
            "\uFEFF# the shop\r\n\r\n--class-path=\"C:\\new folder;\\\r\n    lib#1\"\t'é' # why\r\n");
    assertEquals(
        List.of("explore", "--class-path=C:\\new folder;lib#1", "é", "@literal"),
        ArgumentFiles.expand(List.of("explore", "@" + file, "@@literal")));
  }

  @Test
  void anotherEncodingIsRefusedByName(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("arguments"), "-cp bin", StandardCharsets.UTF_16LE);
    Exception e =
        assertThrows(CannotRunException.class, () -> ArgumentFiles.expand(List.of("@" + file)));
    assertTrue(e.getMessage().endsWith("Save it as UTF-8."));
  }

  @Provide
  Arbitrary<List<String>> arguments() {
    return Arbitraries.strings().withChars("ab \t#'\"\\@é").ofMaxLength(8).list().ofMaxSize(5);
  }

  @Property(seed = "1")
  void quotedArgumentsComeBackUnchanged(@ForAll("arguments") List<String> arguments) {
    String text =
        arguments.stream()
            .map(argument -> '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
            .collect(Collectors.joining("\n"));
    assertEquals(arguments, ArgumentFiles.split(text));
  }

  @Property(seed = "2")
  void anyTextSplitsAlikeWithEitherLineEnd(
      @ForAll @Chars({'a', ' ', '\n', '#', '"', '\'', '\\'}) @StringLength(max = 30) String text) {
    assertEquals(
        ArgumentFiles.split(text), ArgumentFiles.split("\uFEFF" + text.replace("\n", "\r\n")));
  }
}
