package org.catwalk.ui.internal.wilfrid;

import org.eclipse.swt.graphics.Color;

/** Wilfrid's colours: a ginger tabby with white socks, who shows up on light and on dark. */
final class Coat {
  static final Color INK = new Color(92, 46, 20);
  static final Color FUR = new Color(244, 158, 66);
  static final Color SHADED_FUR = new Color(212, 124, 44);
  static final Color STRIPE = new Color(205, 106, 30);
  static final Color WHITE = new Color(255, 247, 234);
  static final Color SHADED_WHITE = new Color(228, 212, 192);
  static final Color PINK = new Color(240, 138, 142);
  static final Color IRIS = new Color(140, 200, 96);
  static final Color PUPIL = new Color(36, 26, 22);
  static final Color WHISKER = new Color(160, 136, 116);
  static final Color TIE = new Color(30, 150, 170);

  /** How much wider than a shape its outline is drawn. */
  static final float OUTLINE = 2.6f;

  private Coat() {}
}
