package org.catwalk.cli.options;

import java.util.HashMap;
import java.util.Map;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.settings.Domain;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Setting;
import org.catwalk.engine.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** One option for each setting, except the modality, which the command chooses. */
final class SettingOptions {
  private SettingOptions() {}

  static void addTo(CommandSpec spec) {
    for (Setting<?> setting : Settings.ALL) {
      if (setting != Settings.MODALITY) {
        spec.addOption(option(setting));
      }
    }
  }

  static String name(Setting<?> setting) {
    return "--" + setting.key();
  }

  private static OptionSpec option(Setting<?> setting) {
    Domain<?> domain = setting.domain();
    OptionSpec.Builder option = OptionSpec.builder(name(setting));
    String description = setting.description();
    if (domain instanceof Domain.Flag) {
      option.type(boolean.class).negatable(true);
    } else if (domain instanceof Domain.Patterns) {
      option.type(String[].class).paramLabel("PATTERN");
    } else if (domain instanceof Domain.ClassNames) {
      option.type(String[].class).paramLabel("CLASS");
    } else if (domain instanceof Domain.Choice<?> choice) {
      option.type(String.class).paramLabel("NAME");
      description += " " + choice.constants().toString().replaceAll("[\\[\\]]", "") + ".";
    } else {
      option.type(String.class);
      option.paramLabel(
          domain instanceof Domain.Seconds
              ? "SECONDS"
              : domain instanceof Domain.Size ? "SIZE" : "N");
    }
    if (!setting.defaultText().isEmpty()) {
      description += " Default: " + setting.defaultText() + ".";
    }
    return option.description(description).build();
  }

  static Settings read(ParseResult parsed, Command command) throws CannotRunException {
    Map<String, String> texts = new HashMap<>();
    texts.put(Settings.MODALITY.key(), command.modality().name());
    for (Setting<?> setting : Settings.ALL) {
      if (parsed.hasMatchedOption(name(setting))) {
        Object value = parsed.matchedOption(name(setting)).getValue();
        texts.put(
            setting.key(),
            value instanceof String[] patterns
                ? String.join(",", patterns)
                : String.valueOf(value));
      }
    }
    try {
      return Settings.of(texts);
    } catch (InvalidSettingException e) {
      throw new CannotRunException(name(e.setting()) + " " + e.problem() + ".", e);
    }
  }
}
