package org.catwalk.cli.report;

import java.io.Writer;
import org.catwalk.engine.CannotRunException;

/** The values of {@code --format}. */
public enum Format {
  TEXT,
  JSON;

  public static Format named(String name) throws CannotRunException {
    for (Format format : values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    throw new CannotRunException("--format must be text or json, not '" + name + "'.");
  }

  public Reporter reporter(Writer out, boolean sequences) {
    return this == TEXT ? new TextReporter(out, sequences) : new JsonReporter(out, sequences);
  }
}
