package org.catwalk.engine.hooks;

import java.nio.file.Path;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Everything outside the heap that the user's code can notice or disturb. Each exploring thread has
 * one, which the threads that it starts share.
 */
public interface World {
  /** The guard is about to refuse an action, worded like {@code delete /etc/hosts}. */
  void refused(String action);

  /** A file in the scratch folder is about to be created, changed or deleted. */
  void wroteFile();

  /** The same, for a world that cares which file it is. */
  default void wroteFile(Path file) {
    wroteFile();
  }

  /** The code asked the JVM to exit or halt. Returns what to throw instead. */
  Error exiting(int status);

  /** The code printed to standard output or error. */
  void printed(String text);

  /** The code is about to start this thread. */
  void starting(Thread thread);

  /** Reads the clock, in nanoseconds since the epoch. */
  long now();

  /** The next 64 random bits, for a seed or for direct use. */
  long random();

  /** Lets time pass on the clock. False when the caller must really sleep instead. */
  boolean sleep(long nanos);

  /** The identity hash of an object that is not null. */
  int identityHash(Object object);

  /** The code read what differs from one JVM to the next, such as the order of Set.of. */
  void readHashOrder();

  /**
   * Whether the JDK is copying a collection to make an argument, which reads no order of the
   * user's.
   */
  default boolean isCopying() {
    return false;
  }

  /** Shuffles such an order, or the hash of an enum's constant. Zero leaves it as it usually is. */
  default int orderSeed(@Nullable Object constant) {
    return 0;
  }

  /** Asked as each throwable is made on the exploring thread itself. A trace is slow to fill in. */
  boolean wantsStackTrace(Throwable made);
}
