package org.catwalk.engine.probe;

/** What probes ask of the lane that they run in, on their slow paths. */
public interface Host {
  /** A static field is about to be used for the first time in this sequence. */
  void touch(int field);

  /** A static initialiser begins. */
  void initialising(String className);

  /** The switch with this probe. */
  Cases cases(int probe);

  /** Tells which lambda expression a generated class stands for. */
  void lambda(Class<?> generated, int probe);

  /** Makes an abort, with a stack trace. */
  Abort abort(Abort.Reason reason, String message);
}
