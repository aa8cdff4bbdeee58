package org.catwalk.engine.loading;

import java.util.Optional;
import org.catwalk.engine.CannotRunException;

/**
 * Explains errors that come from how the classes were built or put together, not from their logic.
 */
public final class Linkage {
  private Linkage() {}

  /**
   * Why no run is possible, if that is what the throwable shows.
   *
   * @param user what was being loaded or called
   */
  public static Optional<CannotRunException> explain(Throwable error, String user) {
    String message = String.valueOf(error.getMessage());
    String reason;
    if (error instanceof UnusableClassError) {
      reason = message;
    } else if (error.getCause() instanceof ClassNotFoundException missing
        && (error instanceof NoClassDefFoundError || error instanceof TypeNotPresentException)) {
      reason =
          user
              + " needs "
              + missing.getMessage()
              + ", which is not on the class path. Add its JAR or folder.";
    } else if (error instanceof IncompatibleClassChangeError
        || error instanceof VerifyError
        || error instanceof ClassFormatError) {
      reason =
          user
              + " does not fit the classes on the class path ("
              + error.getClass().getSimpleName()
              + ": "
              + message.lines().findFirst().orElse("")
              + "). Build it again, and check the versions of its libraries.";
    } else {
      return Optional.empty();
    }
    return Optional.of(new CannotRunException(reason, error));
  }
}
