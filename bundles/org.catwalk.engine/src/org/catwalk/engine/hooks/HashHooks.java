package org.catwalk.engine.hooks;

import org.eclipse.jdt.annotation.Nullable;

/** Takes identity hashes from the thread's world, and fixes the orders that depend on the JVM. */
public final class HashHooks {
  private static final ClassLoader WORKER = ClassLoader.getSystemClassLoader();
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  private HashHooks() {}

  public static int identityHashCode(@Nullable Object object) {
    World world = ThreadHooks.world();
    return world == null || object == null
        ? System.identityHashCode(object)
        : world.identityHash(object);
  }

  /** Follows a call of hashCode(), which for an array or a JDK object may be the JVM's own. */
  public static int hashed(Object object, int hash) {
    boolean isValue = object instanceof String || object instanceof Number;
    return isValue || hash != System.identityHashCode(object) ? hash : identityHashCode(object);
  }

  /** The hash in the text that Object.toString makes. */
  public static int printed(int hash, Object object) {
    return hashed(object, hash);
  }

  public static int hashOf(Object object) {
    return hashed(object, object.hashCode());
  }

  public static int hashOrZero(@Nullable Object object) {
    return object == null ? 0 : hashOf(object);
  }

  public static int hashAll(@Nullable Object @Nullable [] objects) {
    if (objects == null) {
      return 0;
    }
    int hash = 1;
    for (Object object : objects) {
      hash = 31 * hash + hashOrZero(object);
    }
    return hash;
  }

  /**
   * A constant's hash comes from its name, not from a world, because tables that outlive a world
   * hold it. Enums that the JDK or the worker may already have hashed keep the real one.
   */
  public static int enumHash(int real, Enum<?> constant) {
    Class<?> type = constant.getDeclaringClass();
    boolean isUsers = isUsers(type);
    if (!isUsers && !type.getName().startsWith("java.time.")) {
      return real;
    }
    int seed = 0;
    // The JDK hashes the enums of java.time's subpackages whenever it parses or formats.
    if (isUsers || type.getPackageName().equals("java.time")) {
      World world = ThreadHooks.world();
      if (world != null) {
        world.readHashOrder();
        seed = isUsers ? world.orderSeed(constant) : 0;
      }
    }
    return (31 * type.getName().hashCode() + constant.name().hashCode()) * (2 * seed + 1);
  }

  /** Where an iteration over Set.of or Map.of begins. */
  public static long salt(long real) {
    World world = orderingWorld();
    return world == null ? real : 2L * world.orderSeed(null);
  }

  /** The direction of an iteration, asked at each step. */
  public static boolean direction(boolean real) {
    return real || ThreadHooks.world() != null;
  }

  /** The order of a Set.of with two elements. */
  public static boolean pairOrder(boolean real) {
    World world = orderingWorld();
    return world == null ? real : world.orderSeed(null) % 2 != 0;
  }

  private static @Nullable World orderingWorld() {
    World world = ThreadHooks.world();
    if (world != null && !world.isCopying() && OrderReader.isUser()) {
      world.readHashOrder();
    }
    return world;
  }

  static boolean isUsers(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader != null && loader != WORKER && loader != PLATFORM;
  }
}
