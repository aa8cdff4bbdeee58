package org.catwalk.ui.internal.look;

import java.util.Locale;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;

/** The files in {@code icons/}. Each is rendered from the SVG beside it, at 16 and 32 pixels. */
public enum Icon {
  CAT,
  PAW,
  RETURNED,
  THREW,
  PASSED,
  QUESTION,
  RERUN,
  STOP,
  SETTINGS,
  CYCLES,
  GENERATE,
  TESTS,
  FOLDER;

  public ImageDescriptor descriptor() {
    String path = "icons/" + name().toLowerCase(Locale.ROOT) + ".png";
    return ResourceLocator.imageDescriptorFromBundle(Icon.class, path).orElseThrow();
  }

  /** Shared until the display closes. */
  public Image image() {
    ImageRegistry images = JFaceResources.getImageRegistry();
    String key = Icon.class.getName() + name();
    if (images.getDescriptor(key) == null) {
      images.put(key, descriptor());
    }
    return images.get(key);
  }
}
