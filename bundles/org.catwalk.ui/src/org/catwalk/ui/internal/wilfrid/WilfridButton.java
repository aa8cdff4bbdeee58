package org.catwalk.ui.internal.wilfrid;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.Accessible;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Wilfrid as a control: a button while he stands, and a progress display while he walks. */
public final class WilfridButton {
  private static final int FRAME_MILLIS = 50;

  /** What a click does. */
  public interface Errand {
    /** In words; empty when no run can start. */
    Optional<String> offer();

    void start();
  }

  private final Canvas canvas;
  private final Errand errand;
  private final Consumer<String> hint;
  private final Runnable nextFrame = this::nextFrame;
  private Pose pose = new Pose.Standing();
  private boolean hovered;

  /** A tool tip would cover his paw, so {@code hint} is told what he offers, or a blank. */
  public WilfridButton(Composite parent, Errand errand, Consumer<String> hint) {
    this.errand = errand;
    this.hint = hint;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.MouseEnter, event -> hover(true));
    canvas.addListener(SWT.MouseExit, event -> hover(false));
    canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
    canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
    canvas.addListener(SWT.MouseUp, event -> pressIf(event.button == 1 && hovered));
    canvas.addListener(
        SWT.KeyDown, event -> pressIf(event.character == ' ' || event.character == SWT.CR));
    canvas.addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
    Accessible accessible = canvas.getAccessible();
    accessible.addAccessibleListener(
        AccessibleListener.getNameAdapter(event -> event.result = name()));
    accessible.addAccessibleControlListener(
        new AccessibleControlAdapter() {
          @Override
          @NonNullByDefault({})
          public void getRole(AccessibleControlEvent event) {
            event.detail = ACC.ROLE_PUSHBUTTON;
          }
        });
  }

  public Control control() {
    return canvas;
  }

  public void walk(Gait gait) {
    if (pose instanceof Pose.Walking walking) {
      pose = new Pose.Walking(walking.strides(), gait);
    } else {
      take(new Pose.Walking(0, gait));
      nextFrame();
    }
  }

  public void stand() {
    canvas.getDisplay().timerExec(-1, nextFrame);
    take(hovered && errand.offer().isPresent() ? new Pose.PawRaised() : new Pose.Standing());
  }

  private void take(Pose next) {
    pose = next;
    canvas.setCursor(
        pose instanceof Pose.PawRaised
            ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND)
            : null);
    hint.accept(pose instanceof Pose.PawRaised ? name() : "");
    canvas.redraw();
  }

  private void nextFrame() {
    if (!canvas.isDisposed() && pose instanceof Pose.Walking walking) {
      double step = walking.gait().stridesPerSecond() * FRAME_MILLIS / 1000;
      pose = new Pose.Walking(walking.strides() + step, walking.gait());
      canvas.redraw();
      canvas.getDisplay().timerExec(FRAME_MILLIS, nextFrame);
    }
  }

  private void hover(boolean over) {
    hovered = over;
    if (!(pose instanceof Pose.Walking)) {
      stand();
    }
  }

  private void pressIf(boolean pressed) {
    if (pressed && !(pose instanceof Pose.Walking)) {
      errand.start();
    }
  }

  private String name() {
    return pose instanceof Pose.Walking
        ? "Wilfrid is exploring"
        : errand.offer().orElse("Wilfrid is waiting for a class to explore");
  }

  private void paint(GC gc) {
    Point size = canvas.getSize();
    gc.setBackground(canvas.getParent().getBackground());
    gc.fillRectangle(0, 0, size.x, size.y);
    if (canvas.isFocusControl()) {
      gc.drawFocus(0, 0, size.x, size.y);
    }
    Wilfrid.draw(gc, size.y, pose);
  }
}
