package org.catwalk.source.check;

/**
 * What checking did to one test.
 *
 * @param test its name when the trouble was found
 */
public record Remark(Measure measure, String test, String reason) {
  /** What was done. */
  public enum Measure {
    REPAIRED,
    DROPPED,
    DISABLED
  }

  public String sentence() {
    return switch (measure) {
          case REPAIRED -> "Repaired ";
          case DROPPED -> "Dropped ";
          case DISABLED -> "Disabled ";
        }
        + test
        + ": "
        + reason
        + ".";
  }
}
