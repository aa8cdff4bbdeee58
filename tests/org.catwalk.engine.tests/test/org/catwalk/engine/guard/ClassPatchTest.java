package org.catwalk.engine.guard;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import org.catwalk.engine.hooks.ProcessHooks;
import org.junit.jupiter.api.Test;

class ClassPatchTest {
  @Test
  void everyPatchFindsItsPlaceInThisJdk() throws IOException {
    int applied = 0;
    for (ClassPatch patch : JdkPatcher.all()) {
      byte[] original = bytesOf(patch.owner());
      if (original.length > 0) {
        assertTrue(patch.apply(original).length > original.length, patch.owner());
        applied++;
      }
    }
    assertTrue(applied > 25, "only " + applied + " of the patched classes exist");
  }

  @Test
  void aMethodThatHasGoneIsNoSilentHole() {
    ClassPatch patch =
        new ClassPatch("java/lang/Runtime").before(Hook.of(ProcessHooks.class, "destroy"), "quit(");
    Exception e =
        assertThrows(IllegalStateException.class, () -> patch.apply(bytesOf(patch.owner())));
    assertTrue(e.getMessage().contains("java/lang/Runtime.quit("));
  }

  /** Empty for a class of another platform or version. */
  private static byte[] bytesOf(String name) throws IOException {
    try (InputStream bytes = Object.class.getModule().getResourceAsStream(name + ".class")) {
      return bytes == null ? new byte[0] : bytes.readAllBytes();
    }
  }
}
