package org.catwalk.engine.supervisor;

import java.util.List;
import java.util.Set;
import org.catwalk.engine.results.Place;

/** What the user's source says that a method may throw. Such an exception is no crash. */
@FunctionalInterface
public interface Documentation {
  Documentation NONE = (place, method, parameters) -> Set.of();

  /**
   * The simple names of the exceptions that a method's Javadoc lists.
   *
   * @param place its class and source file
   * @param method {@code <init>} for a constructor
   * @param parameters the simple names of its erased parameter types
   */
  Set<String> exceptions(Place place, String method, List<String> parameters);
}
