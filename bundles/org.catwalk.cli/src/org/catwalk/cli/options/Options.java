package org.catwalk.cli.options;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.catwalk.cli.report.Format;
import org.catwalk.engine.CannotRunException;
import org.catwalk.engine.Jvm;
import org.catwalk.engine.Request;
import org.catwalk.engine.settings.InvalidSettingException;
import org.catwalk.engine.settings.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The grammar of the command line. It is built in code, as annotations are slow to read. */
public final class Options {
  private static final String CLASS_PATH = "--class-path";
  private static final String SOURCE_PATH = "--source-path";
  private static final String COMMANDS = "inspect, simulate, explore, validate or generate";
  private static final String ACCEPT_ALL = "--accept-all";
  private static final String DROP_STALE = "--drop-stale";

  private final CommandSpec spec = CommandSpec.create().name("catwalk");

  public Options() {
    // Every value here is text, so picocli need not load java.sql and java.time.
    System.setProperty("picocli.converters.excludes", "java.(sql|time|nio).*");
    spec.addPositional(PositionalParamSpec.builder().type(String[].class).hidden(true).build());
    path("Folders and JARs, as for java. dir/* is every JAR in dir.", CLASS_PATH, "-cp");
    path("Source roots. An exception that Javadoc documents is no crash.", SOURCE_PATH);
    spec.addOption(
        OptionSpec.builder("--format")
            .type(String.class)
            .paramLabel("NAME")
            .description("text or json. Default: text.")
            .build());
    flag("List every sequence that was executed.", "--sequences");

    spec.addOption(
        OptionSpec.builder("--oracles")
            .type(String.class)
            .paramLabel("DIR")
            .description("The folder of the oracles. Default: oracles.")
            .build());
    flag("validate: accept every new question, but no changed outcome and no crash.", ACCEPT_ALL);
    flag("validate: remove the answers about operations that are gone.", DROP_STALE);
    GenerateOptions.addTo(spec);
    SettingOptions.addTo(spec);
    flag("Print stack traces, and what the explored code printed, to standard error.", "--debug");
    flag("Print this help.", "--help", "-h");
    flag("Print the version.", "--version");
  }

  private void path(String description, String... names) {
    spec.addOption(
        OptionSpec.builder(names)
            .type(String[].class)
            .paramLabel("PATH")
            .description(description)
            .build());
  }

  private void flag(String description, String... names) {
    spec.addOption(OptionSpec.builder(names).type(boolean.class).description(description).build());
  }

  /** Enough of the settings to start a worker with, found without parsing. */
  public static Settings glance(List<String> arguments) {
    String heap = SettingOptions.name(Settings.HEAP);
    Settings settings = Settings.DEFAULTS;
    try {
      for (int i = 1; i < arguments.size(); i++) {
        String argument = arguments.get(i);
        if (argument.startsWith(heap + "=") || arguments.get(i - 1).equals(heap)) {
          settings = settings.with(Settings.HEAP, argument.substring(argument.indexOf('=') + 1));
        }
      }
    } catch (InvalidSettingException e) {
      // Parsing will report it.
    }
    return settings;
  }

  /** Empty when the arguments asked only for the help or the version, now written. */
  public Optional<Invocation> parse(List<String> arguments, Writer out)
      throws CannotRunException, IOException {
    CommandLine line =
        new CommandLine(spec)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setPosixClusteredShortOptionsAllowed(false)
            .setInterpolateVariables(false);
    ParseResult parsed = parse(line, arguments);
    if (parsed.hasMatchedOption("--help")) {
      out.write(help(line));
      return Optional.empty();
    }
    if (parsed.hasMatchedOption("--version")) {
      out.write("CatWalk " + Options.class.getPackage().getImplementationVersion() + "\n");
      return Optional.empty();
    }
    return Optional.of(invocation(parsed));
  }

  private static ParseResult parse(CommandLine line, List<String> arguments)
      throws CannotRunException {
    try {
      return line.parseArgs(arguments.toArray(new String[0]));
    } catch (UnmatchedArgumentException e) {
      String option = e.getUnmatched().get(0);
      if (option.equals("--all")) {
        throw new CannotRunException("--all is not supported. Name each class.", e);
      }
      List<String> similar = e.getSuggestions();
      String advice =
          similar.isEmpty()
              ? "See catwalk --help."
              : "Did you mean " + String.join(" or ", similar) + "?";
      throw new CannotRunException("There is no option " + option + ". " + advice, e);
    } catch (ParameterException e) {
      throw new CannotRunException(e.getMessage() + ". See catwalk --help.", e);
    }
  }

  private static Invocation invocation(ParseResult parsed) throws CannotRunException {
    List<String> words = List.of(parsed.matchedPositionalValue(0, new String[0]));
    if (words.isEmpty()) {
      throw new CannotRunException("Give a command: " + COMMANDS + ". See catwalk --help.");
    }
    Optional<Command> command = Command.named(words.get(0));
    if (command.isEmpty()) {
      throw new CannotRunException(
          "There is no command " + words.get(0) + ". Use " + COMMANDS + ".");
    }
    Settings settings = SettingOptions.read(parsed, command.get());
    Format format = Format.named(parsed.matchedOptionValue("--format", "text"));
    Set<String> targets = targets(words);
    if (!parsed.hasMatchedOption(CLASS_PATH)) {
      throw new CannotRunException("Say where the compiled classes are, with " + CLASS_PATH + ".");
    }
    // Its exclusions would be ignored, and methods called that the project forbids.
    if (Files.exists(Path.of("catwalk.properties"))) {
      throw new CannotRunException(
          "catwalk.properties is not supported. Run from another folder, with its settings as options.");
    }
    List<Path> classPath = searchPath(parsed, CLASS_PATH);
    List<Path> sourcePath = searchPath(parsed, SOURCE_PATH);
    Path oracles = Path.of(parsed.matchedOptionValue("--oracles", "oracles"));
    for (String option : List.of(ACCEPT_ALL, DROP_STALE)) {
      if (parsed.hasMatchedOption(option) && command.get() != Command.VALIDATE) {
        throw new CannotRunException(option + " belongs to the command validate.");
      }
    }
    GenerateOptions tests = GenerateOptions.read(parsed, command.get());
    List<Request> requests = new ArrayList<>();
    for (String target : targets) {
      requests.add(
          new Request(
              target,
              classPath,
              sourcePath,
              settings,
              Jvm.current(),
              oracles,
              tests.testPackage()));
    }
    return new Invocation(
        requests,
        format,
        parsed.matchedOptionValue("--sequences", false),
        parsed.matchedOptionValue(ACCEPT_ALL, false),
        parsed.matchedOptionValue(DROP_STALE, false),
        tests.output());
  }

  private static Set<String> targets(List<String> words) throws CannotRunException {
    Set<String> targets = new LinkedHashSet<>(words.subList(1, words.size()));
    if (targets.isEmpty()) {
      throw new CannotRunException(
          "Name a class, as in: catwalk " + words.get(0) + " com.shop.Cart -cp target/classes");
    }
    for (String target : targets) {
      if (target.contains("*")) {
        throw new CannotRunException(
            "Packages such as " + target + " are not supported. Name each class.");
      }
      if (target.contains("/") || target.contains("\\") || target.isBlank()) {
        throw new CannotRunException(
            "'" + target + "' is no class name. Write one like com.shop.Cart.");
      }
    }
    return targets;
  }

  private static List<Path> searchPath(ParseResult parsed, String option)
      throws CannotRunException {
    List<String> values = List.of(parsed.matchedOptionValue(option, new String[0]));
    return values.isEmpty() ? List.of() : SearchPath.of(option, values);
  }

  private String help(CommandLine line) {
    List<String> commands = new ArrayList<>(List.of("", "Commands:"));
    for (Command command : Command.values()) {
      commands.add(String.format("  %-10s%s", command.word(), command.description()));
    }
    commands.addAll(List.of("", "Options:"));
    spec.usageMessage()
        .customSynopsis(
            "catwalk COMMAND CLASS... --class-path PATH [OPTION...] [@FILE]",
            "       catwalk ide [--workspace DIR]")
        .description(commands.toArray(new String[0]))
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(26)
        .footer(
            "", "Exit status: 0 with no error finding, 1 with one, 2 when CatWalk could not run.");
    return line.getUsageMessage(Ansi.OFF);
  }
}
