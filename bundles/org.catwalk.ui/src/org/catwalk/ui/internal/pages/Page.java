package org.catwalk.ui.internal.pages;

import org.catwalk.engine.results.Result;
import org.catwalk.jdt.workspace.Target;

/** One tab's worth of results. It fills the composite that it was made in. */
public interface Page {
  /** Called while the page is in front, whenever the result or the filter changes. */
  void show(Target target, Result result, String filter);

  /** Called when another page comes to the front. */
  default void hide() {}

  default boolean canFilter() {
    return false;
  }
}
