package org.catwalk.ui.internal.tables;

import java.util.Optional;
import org.eclipse.swt.SWT;

/**
 * Which of a table's positions are in sight, and which one is selected. Every change keeps both
 * within the table.
 *
 * @param height how many rows fit
 */
public record Viewport(long size, int height, long top, long selected) {
  public Viewport {
    height = Math.max(1, height);
    top = Math.max(0, Math.min(top, size - height));
    selected = Math.max(0, Math.min(selected, size - 1));
  }

  public Viewport resized(long newSize, int newHeight) {
    return new Viewport(newSize, newHeight, top, selected);
  }

  public Viewport scrolledTo(long newTop) {
    return new Viewport(size, height, newTop, selected);
  }

  /** Selects a position, scrolling as little as brings it into sight. */
  public Viewport selecting(long position) {
    long newTop = Math.max(Math.min(top, position), position - height + 1);
    return new Viewport(size, height, newTop, position);
  }

  /** What a key does, as in any table; empty for a key that does not move the selection. */
  public Optional<Viewport> afterKey(int keyCode) {
    return switch (keyCode) {
      case SWT.ARROW_UP -> Optional.of(selecting(selected - 1));
      case SWT.ARROW_DOWN -> Optional.of(selecting(selected + 1));
      case SWT.PAGE_UP -> Optional.of(selecting(selected - height));
      case SWT.PAGE_DOWN -> Optional.of(selecting(selected + height));
      case SWT.HOME -> Optional.of(selecting(0));
      case SWT.END -> Optional.of(selecting(size - 1));
      default -> Optional.empty();
    };
  }
}
