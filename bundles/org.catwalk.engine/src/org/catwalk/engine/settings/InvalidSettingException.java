package org.catwalk.engine.settings;

/** A text that is no value of its setting. */
public final class InvalidSettingException extends Exception {
  private final transient Setting<?> setting;
  private final String text;

  InvalidSettingException(Setting<?> setting, String text) {
    this.setting = setting;
    this.text = text;
  }

  public Setting<?> setting() {
    return setting;
  }

  /** The complaint, without the setting's name, which each front end spells its own way. */
  public String problem() {
    return "must be " + setting.domain().expectation() + ", not '" + text + "'";
  }

  @Override
  public String getMessage() {
    return setting.label() + " " + problem();
  }
}
