package org.catwalk.engine.hooks;

import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/** Notices reads of what differs from one machine or user to the next, and varies it on request. */
public final class MachineHooks {
  private static final Set<String> PROPERTIES =
      Set.of("user.home", "user.name", "user.dir", "os.name", "os.arch", "os.version", "java.home");

  private MachineHooks() {}

  public static @Nullable String getProperty(String key) {
    return getProperty(key, null);
  }

  public static @Nullable String getProperty(String key, @Nullable String otherwise) {
    String real = System.getProperty(key, otherwise);
    return PROPERTIES.contains(key) && isElsewhere() ? real + "2" : real;
  }

  public static @Nullable String getenv(String name) {
    String real = System.getenv(name);
    return real != null && isElsewhere() ? real + "2" : real;
  }

  public static int availableProcessors(Runtime runtime) {
    return runtime.availableProcessors() + (isElsewhere() ? 3 : 0);
  }

  private static boolean isElsewhere() {
    World world = ThreadHooks.world();
    if (world != null) {
      world.readHashOrder();
    }
    return world != null && world.orderSeed(null) != 0;
  }
}
