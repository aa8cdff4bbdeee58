package org.catwalk.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.catwalk.engine.settings.Domain;
import org.catwalk.engine.settings.Setting;
import org.catwalk.engine.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The help and the docs say what the settings table says. */
class DocsTest {
  @Test
  void theSettingsPageListsEverySetting() throws IOException {
    List<String> rows =
        Files.readAllLines(Catwalk.ROOT.resolve("docs/settings.md")).stream()
            .filter(line -> line.startsWith("| "))
            .skip(2)
            .toList();
    assertEquals(
        String.join("\n", Settings.ALL.stream().map(DocsTest::row).toList()),
        String.join("\n", rows));
  }

  @Test
  void everyOptionInTheHelpIsDocumented(@TempDir Path folder) throws Exception {
    String help = Catwalk.run(folder, "--help").out().replace("[no-]", "");
    String docs =
        Files.readString(Catwalk.ROOT.resolve("docs/command-line.md"))
            + Files.readString(Catwalk.ROOT.resolve("docs/settings.md"));
    Pattern.compile("--[a-z-]+")
        .matcher(help)
        .results()
        .forEach(option -> assertTrue(docs.contains(option.group()), option.group()));
    for (Setting<?> setting : Settings.ALL) {
      assertEquals(
          setting != Settings.MODALITY, help.contains("--" + setting.key()), setting.key());
    }
  }

  @Test
  void theVersionComesFromTheBuild(@TempDir Path folder) throws Exception {
    assertTrue(Catwalk.run(folder, "--version").out().matches("CatWalk \\d+\\.\\d+\\S*\n"));
  }

  private static String row(Setting<?> setting) {
    String option = setting == Settings.MODALITY ? "the command" : "`--" + setting.key() + "`";
    if (setting.domain() instanceof Domain.Flag) {
      option += ", `--no-" + setting.key() + "`";
    }
    String byDefault = setting.defaultText().isEmpty() ? "none" : setting.defaultText();
    String values = setting.domain().expectation();
    return "| "
        + String.join(" | ", setting.label(), option, byDefault, values, setting.description())
        + " |";
  }
}
