package org.catwalk.engine.validation;

import org.catwalk.engine.oracle.OutcomeText;

/** An oracle names something that the code no longer has. */
final class GoneException extends Exception {
  GoneException(String what) {
    super(OutcomeText.brief(what) + " is gone", null, false, false);
  }
}
