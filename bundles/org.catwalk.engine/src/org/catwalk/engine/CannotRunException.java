package org.catwalk.engine;

/** CatWalk could not run. The message is one line that says why and what to do. */
public final class CannotRunException extends Exception {
  public CannotRunException(String message) {
    super(message.replaceAll("\\s*\\R\\s*", " "));
  }

  public CannotRunException(String message, Throwable cause) {
    this(message);
    initCause(cause);
  }
}
