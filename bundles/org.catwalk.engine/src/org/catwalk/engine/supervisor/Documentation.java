package org.catwalk.engine.supervisor;

import java.util.List;
import java.util.Set;

/** What the user's source says that a method may throw. Such an exception is no crash. */
@FunctionalInterface
public interface Documentation {
  Documentation NONE = (className, method, parameters) -> Set.of();

  /**
   * The simple names of the exceptions that a method's Javadoc lists.
   *
   * @param className a binary name
   * @param method {@code <init>} for a constructor
   * @param parameters the simple names of its erased parameter types
   */
  Set<String> exceptions(String className, String method, List<String> parameters);
}
