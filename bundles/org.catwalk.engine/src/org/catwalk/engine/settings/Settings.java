package org.catwalk.engine.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.catwalk.engine.settings.Setting.Group;

/** The table of all settings, and an immutable choice of values for them. */
public final class Settings {
  public static final int MAX_DEPTH = 30;

  private static final List<Setting<?>> TABLE = new ArrayList<>();

  public static final Setting<List<String>> INCLUDE =
      define(
          "include",
          "Include",
          Group.TEST_CLASS,
          new Domain.Patterns(),
          "",
          "Call only these methods, given by name, signature or pattern. Starts stay unless one is named.");
  public static final Setting<List<String>> EXCLUDE =
      define(
          "exclude",
          "Exclude",
          Group.TEST_CLASS,
          new Domain.Patterns(),
          "",
          "Never call these operations, given by name, signature or pattern.");
  public static final Setting<Convention> CONVENTION =
      define(
          "convention",
          "Convention",
          Group.TEST_SETTINGS,
          new Domain.Choice<>(List.of(Convention.values())),
          "NORMAL",
          "Which members are operations.");
  public static final Setting<Strategy> STRATEGY =
      define(
          "strategy",
          "Strategy",
          Group.TEST_SETTINGS,
          new Domain.Choice<>(List.of(Strategy.values())),
          "ALGEBRAIC",
          "Which sequences the next cycle extends.");
  public static final Setting<Modality> MODALITY =
      define(
          "modality",
          "Modality",
          Group.TEST_SETTINGS,
          new Domain.Choice<>(List.of(Modality.values())),
          "EXPLORATION",
          "How much the run does.");
  public static final Setting<Integer> DEPTH =
      define(
          "depth",
          "Test Depth",
          Group.TEST_SETTINGS,
          new Domain.Count(0, MAX_DEPTH, false),
          "3",
          "The last cycle: how many methods follow a start.");
  public static final Setting<Sampling> SAMPLING =
      define(
          "sampling",
          "Sampling",
          Group.CONFIGURATION,
          new Domain.Choice<>(List.of(Sampling.values())),
          "FIBONACCI",
          "The series for numbers and lengths.");
  public static final Setting<Integer> MAX_INPUTS =
      define(
          "max-inputs",
          "Max Inputs",
          Group.CONFIGURATION,
          new Domain.Count(1, 1000, false),
          "20",
          "Samples of the series for each argument.");
  public static final Setting<Integer> TREE_DEPTH =
      define(
          "tree-depth",
          "Tree Depth",
          Group.CONFIGURATION,
          new Domain.Count(0, 1_000_000, true),
          Domain.Count.UNLIMITED,
          "How many references deep states are compared; 0 is shallow.");
  public static final Setting<Integer> PROBE_DEPTH =
      define(
          "probe-depth",
          "Probe Depth",
          Group.CONFIGURATION,
          new Domain.Count(1, MAX_DEPTH, false),
          "3",
          "The length of the sequences from which the algebra is drawn.");
  public static final Setting<Integer> MAX_RESULTS =
      define(
          "max-results",
          "Max Results",
          Group.CONFIGURATION,
          new Domain.Count(1, 1000, false),
          "3",
          "Up to this many distinct return values count as different responses.");
  public static final Setting<Integer> MAX_FAILURES =
      define(
          "max-failures",
          "Max Failures",
          Group.CONFIGURATION,
          new Domain.Count(1, 1000, false),
          "5",
          "How many distinct exceptions of one operation count as different responses.");
  public static final Setting<Integer> MIN_REGULARITY =
      define(
          "min-regularity",
          "Min Regularity",
          Group.CONFIGURATION,
          new Domain.Count(1, 1000, false),
          "2",
          "After this many samples with the same link from input to result, they count as one response.");
  public static final Setting<Boolean> TRIVIAL_TESTING =
      define(
          "trivial-testing",
          "Trivial Testing",
          Group.CONFIGURATION,
          new Domain.Flag(),
          "true",
          "Whether null is one of the inputs of each reference argument.");
  public static final Setting<Integer> EFFORT =
      define(
          "effort",
          "Effort",
          Group.CONFIGURATION,
          new Domain.Count(1, 1_000_000, true),
          "1",
          "Multiplies the work that one cycle may spend on a class whose operations take arguments.");
  public static final Setting<Boolean> REACH =
      define(
          "reach",
          "Reach",
          Group.CONFIGURATION,
          new Domain.Flag(),
          "true",
          "Whether to search, after the last cycle, for what the cycles did not reach.");
  public static final Setting<Integer> REACH_EFFORT =
      define(
          "reach-effort",
          "Reach Effort",
          Group.CONFIGURATION,
          new Domain.Count(1, 1_000_000, false),
          "1",
          "Multiplies the work that this search, and the one for strong tests, may do.");
  public static final Setting<Boolean> EVERY_SEQUENCE =
      define(
          "every-sequence",
          "Every Sequence",
          Group.CONFIGURATION,
          new Domain.Flag(),
          "false",
          "Whether a generated suite has a test for every sequence of the cycles, up to 5,000.");
  public static final Setting<List<String>> PROVIDERS =
      define(
          "providers",
          "Value Providers",
          Group.CONFIGURATION,
          new Domain.ClassNames(),
          "",
          "Classes whose public static methods return further inputs.");
  public static final Setting<Long> TIME_LIMIT =
      define(
          "time-limit",
          "Time Limit",
          Group.CONFIGURATION,
          new Domain.Seconds(),
          Domain.Count.UNLIMITED,
          "Seconds for each class, after which the run ends with the results so far.");
  public static final Setting<Long> CALL_TIMEOUT =
      define(
          "call-timeout",
          "Call Timeout",
          Group.CONFIGURATION,
          new Domain.Seconds(),
          "2",
          "Seconds after which one call counts as hung.");
  public static final Setting<Long> HEAP =
      define(
          "heap",
          "Heap",
          Group.CONFIGURATION,
          new Domain.Size(32),
          "512m",
          "The worker's largest heap.");
  public static final Setting<Integer> THREADS =
      define(
          "threads",
          "Threads",
          Group.CONFIGURATION,
          new Domain.Count(1, 256, true),
          Domain.Count.UNLIMITED,
          "The most threads that explore at once; never more than there are cores.");

  /** Every setting, in the order in which users see them. */
  public static final List<Setting<?>> ALL = List.copyOf(TABLE);

  public static final Settings DEFAULTS = new Settings(Map.of());

  private final Map<String, String> texts;

  private Settings(Map<String, String> texts) {
    this.texts = texts;
  }

  private static <T> Setting<T> define(
      String key,
      String label,
      Group group,
      Domain<T> domain,
      String byDefault,
      String description) {
    Setting<T> setting = new Setting<>(key, label, group, domain, byDefault, description);
    TABLE.add(setting);
    return setting;
  }

  /** Reads the settings that the map has a key for; the others keep their defaults. */
  public static Settings of(Map<String, String> texts) throws InvalidSettingException {
    Settings settings = DEFAULTS;
    for (Setting<?> setting : ALL) {
      if (texts.containsKey(setting.key())) {
        settings = settings.with(setting, texts.getOrDefault(setting.key(), ""));
      }
    }
    return settings;
  }

  public Settings with(Setting<?> setting, String text) throws InvalidSettingException {
    String stripped = text.strip();
    if (setting.domain().parse(stripped).isEmpty()) {
      throw new InvalidSettingException(setting, stripped);
    }
    Map<String, String> changed = new TreeMap<>(texts);
    changed.put(setting.key(), stripped);
    return new Settings(Collections.unmodifiableMap(changed));
  }

  /** Parses the value anew, so code in a loop should keep it. */
  public <T> T get(Setting<T> setting) {
    return setting.domain().parse(text(setting)).orElseThrow();
  }

  public String text(Setting<?> setting) {
    return texts.getOrDefault(setting.key(), setting.defaultText());
  }

  /** Whether they ask for more work than the defaults do. */
  public boolean isLongRun() {

    for (Setting<Integer> size : List.of(DEPTH, PROBE_DEPTH, EFFORT, REACH_EFFORT)) {
      if (get(size) > DEFAULTS.get(size)) {
        return true;
      }
    }
    return false;
  }

  /** The values that were set, by key; {@link #of} reads them back. */
  public Map<String, String> texts() {
    return texts;
  }
}
