package org.catwalk.engine.settings;

/**
 * One setting. Its key is its option ({@code --max-inputs}) and its name wherever it is stored.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
  /** Where a setting appears in a launch configuration. */
  public enum Group {
    TEST_CLASS,
    TEST_SETTINGS,
    CONFIGURATION
  }

  private final String key;
  private final String label;
  private final Group group;
  private final Domain<T> domain;
  private final String defaultText;
  private final String description;

  Setting(
      String key,
      String label,
      Group group,
      Domain<T> domain,
      String defaultText,
      String description) {
    this.key = key;
    this.label = label;
    this.group = group;
    this.domain = domain;
    this.defaultText = defaultText;
    this.description = description;
  }

  public String key() {
    return key;
  }

  public String label() {
    return label;
  }

  public Group group() {
    return group;
  }

  public Domain<T> domain() {
    return domain;
  }

  public String defaultText() {
    return defaultText;
  }

  public String description() {
    return description;
  }
}
