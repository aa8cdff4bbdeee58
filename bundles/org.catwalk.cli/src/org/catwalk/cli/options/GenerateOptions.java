package org.catwalk.cli.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.sequence.Identifiers;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Where generated tests go. Each is null when it is left to CatWalk. */
record GenerateOptions(@Nullable Path output, @Nullable String testPackage) {
  private static final String OUTPUT = "--output";
  private static final String TEST_PACKAGE = "--test-package";

  static void addTo(CommandSpec spec) {
    add(spec, OUTPUT, "DIR", "generate: the test source root. Default: the project's own.");
    add(spec, TEST_PACKAGE, "NAME", "generate: the package of the tests. Default: the class's.");
  }

  private static void add(CommandSpec spec, String name, String label, String description) {
    spec.addOption(
        OptionSpec.builder(name)
            .type(String.class)
            .paramLabel(label)
            .description(description)
            .build());
  }

  static GenerateOptions read(ParseResult parsed, Command command) throws CannotRunException {
    for (String option : List.of(OUTPUT, TEST_PACKAGE)) {
      if (parsed.hasMatchedOption(option) && command != Command.GENERATE) {
        throw new CannotRunException(option + " belongs to the command generate.");
      }
    }
    Path output =
        parsed.hasMatchedOption(OUTPUT) ? Path.of(parsed.matchedOptionValue(OUTPUT, "")) : null;
    if (output != null && Files.exists(output) && !Files.isDirectory(output)) {
      throw new CannotRunException(OUTPUT + " must name a folder, and " + output + " is a file.");
    }
    String name = parsed.matchedOptionValue(TEST_PACKAGE, "");
    if (!Identifiers.isPackageName(name)) {
      throw new CannotRunException(
          TEST_PACKAGE + " must be a name like com.shop.tests, not '" + name + "'.");
    }
    return new GenerateOptions(output, parsed.hasMatchedOption(TEST_PACKAGE) ? name : null);
  }
}
