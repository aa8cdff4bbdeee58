package org.catwalk.engine.settings;

/** Which sequences the next cycle extends. One that threw never is. */
public enum Strategy {
  /** All. */
  EXHAUSTIVE,
  /** Those whose last call changed the state. */
  MUTATING,
  /** Those that reached a state not seen earlier in the same sequence. */
  ALGEBRAIC,
  /** Those that reached a state that no sequence earlier in canonical order reached. */
  METAMORPHIC
}
