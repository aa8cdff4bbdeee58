package org.catwalk.source.junit;

import java.util.Map;
import java.util.Set;

/**
 * What the file into which tests go has already decided.
 *
 * @param members the names of members that are not to be replaced
 * @param meanings for each simple name that it imports, the qualified one
 * @param indent that of one level
 */
public record Surroundings(Set<String> members, Map<String, String> meanings, String indent) {
  public static final Surroundings NONE = new Surroundings(Set.of(), Map.of(), "    ");
}
