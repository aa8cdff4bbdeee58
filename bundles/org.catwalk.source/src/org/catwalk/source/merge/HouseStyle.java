package org.catwalk.source.merge;

/** How a project lays out its source. */
public interface HouseStyle {
  /** The layout in which CatWalk writes. */
  HouseStyle PLAIN = new HouseStyle() {};

  /** Formats a whole file, line ends included. */
  default String format(String source) {
    return source;
  }

  /** Puts a whole file's imports in order, and changes nothing else. */
  default String orderImports(String source) {
    return source;
  }
}
