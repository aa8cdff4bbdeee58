package org.catwalk.source.naming;

import java.util.List;

/**
 * Something that a test's name can say, in ever more detail.
 *
 * @param phrases the first is said in any case and may be empty; each other is said in its place
 *     when that tells the test from another
 */
record Trait(Place place, List<String> phrases) {
  static final int LEVELS = 4;

  /** In the order in which a name says them. */
  enum Role {
    ARGUMENT,
    COLLABORATOR,
    ORIGIN,
    STATE,
    OUTCOME
  }

  /** What traits of different tests must share to be compared. */
  record Place(Role role, int index) {}

  static Trait of(Role role, int index, String... phrases) {
    return new Trait(new Place(role, index), List.of(phrases));
  }

  String at(int level) {
    return phrases.get(Math.min(level, phrases.size() - 1));
  }
}
