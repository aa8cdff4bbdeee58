package org.catwalk.engine.instrument;

import java.util.List;
import org.catwalk.engine.probe.Cases;
import org.catwalk.engine.results.Place;

/** What a probe stands for. */
public sealed interface Point {
  /** The start of a method, with the strings and numbers that its code mentions. */
  record Entry(Code code, List<Object> constants) implements Point {}

  /** One way out of a condition or switch, by its index in the method as compiled. */
  record Branch(Code code, int instruction, int line, boolean jumps) implements Point {}

  /** A switch. */
  record Switch(Cases cases) implements Point {}

  /** The back edge of a loop. */
  record Loop(Place head) implements Point {}

  /**
   * An instruction that can throw, by its index in the method as compiled.
   *
   * @param makesObject whether it calls a constructor, as a throw statement does
   */
  record Site(Code code, int instruction, int line, boolean makesObject) implements Point {}

  /** A static field, as an instruction names it. */
  record StaticField(String owner, String name) implements Point {}

  /** A lambda expression or method reference, by a name that is the same in every lane. */
  record Lambda(String name) implements Point {}

  /** A probe that only has to be told from the others. */
  record Anonymous() implements Point {}
}
