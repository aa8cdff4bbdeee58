package org.catwalk.engine.hooks;

/** Thrown in place of an action that could harm the user's machine. */
public final class BlockedActionException extends SecurityException {
  public BlockedActionException(String action) {
    super("CatWalk refused to " + action);
  }
}
