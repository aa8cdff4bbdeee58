package org.catwalk.engine.supervisor;

import java.util.List;
import org.catwalk.engine.results.Place;

/** What the user's source says that a method may throw. Such an exception is no crash. */
@FunctionalInterface
public interface Documentation {

  /**
   * Whether a method's Javadoc lists one of some exceptions.
   *
   * @param place its class and source file
   * @param method {@code <init>} for a constructor
   * @param parameters the simple names of its erased parameter types
   * @param exceptions their simple names
   */
  boolean lists(Place place, String method, List<String> parameters, List<String> exceptions);
}
