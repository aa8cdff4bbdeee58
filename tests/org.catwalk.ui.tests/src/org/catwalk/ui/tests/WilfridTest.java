package org.catwalk.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.List;
import org.catwalk.ui.internal.wilfrid.Gait;
import org.catwalk.ui.internal.wilfrid.Pose;
import org.catwalk.ui.internal.wilfrid.Wilfrid;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

class WilfridTest {
  @Test
  void heSlowsAndShakesOnlyAsMemoryRunsLow() {
    assertEquals(Gait.under(0), Gait.under(0.5));
    assertEquals(0, Gait.under(0.5).jitter());
    assertTrue(Gait.under(0.95).jitter() > Gait.under(0.7).jitter());
    assertTrue(Gait.under(0.95).stridesPerSecond() < Gait.under(0.7).stridesPerSecond());
    assertTrue(Gait.under(1).stridesPerSecond() > 0);
  }

  @Test
  void eachPoseLooksDifferent() {
    List<Pose> poses =
        List.of(
            new Pose.Standing(),
            new Pose.PawRaised(),
            new Pose.Walking(0.1, Gait.under(0)),
            new Pose.Walking(0.4, Gait.under(0)),
            new Pose.Walking(0.4, Gait.under(1)));
    assertEquals(poses.size(), poses.stream().map(WilfridTest::pixels).distinct().count());
  }

  private static ByteBuffer pixels(Pose pose) {
    Image image = new Image(Display.getCurrent(), 120, 80);
    GC gc = new GC(image);
    Wilfrid.draw(gc, 80, pose);
    gc.dispose();
    byte[] data = image.getImageData().data;
    image.dispose();
    return ByteBuffer.wrap(data);
  }
}
