package org.catwalk.source;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A method whose Javadoc lists exceptions.
 *
 * @param owner its class's binary name, without the package
 * @param parameters simple names of types; a type variable is {@code *}, followed by any brackets
 * @param exceptions their simple names
 */
record DocumentedMethod(
    String owner, String name, List<String> parameters, Set<String> exceptions) {
  static final String VARIABLE = "*";

  boolean is(String className, String method, List<String> erased) {
    return owner.equals(className.substring(className.lastIndexOf('.') + 1))
        && name.equals(method)
        && parameters.size() == erased.size()
        && IntStream.range(0, erased.size())
            .allMatch(
                i ->
                    parameters.get(i).equals(erased.get(i))
                        || parameters
                            .get(i)
                            .equals(erased.get(i).replaceFirst("^[^\\[]+", VARIABLE)));
  }
}
