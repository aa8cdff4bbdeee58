package org.catwalk.cli.options;

import java.util.Locale;
import java.util.Optional;
import org.catwalk.engine.settings.Modality;

/** The commands, each of which chooses a modality. */
public enum Command {
  INSPECT(Modality.INSPECTION, "List the starts and methods. Runs none of the code."),
  SIMULATE(Modality.SIMULATION, "Also sort them into primitives, transformers and observers."),
  EXPLORE(Modality.EXPLORATION, "Also run the test cycles and report findings."),
  VALIDATE(Modality.VALIDATION, "Also judge outcomes by the oracle, and ask about new ones."),
  GENERATE(Modality.GENERATION, "Also write a JUnit suite, compiled and run before it is saved.");

  private final Modality modality;
  private final String description;

  Command(Modality modality, String description) {
    this.modality = modality;
    this.description = description;
  }

  public static Optional<Command> named(String word) {
    for (Command command : values()) {
      if (command.word().equals(word)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  Modality modality() {
    return modality;
  }

  String description() {
    return description;
  }
}
