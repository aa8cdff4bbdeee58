package org.catwalk.source.merge;

/** A file is not one into which tests can safely be put. The message says why. */
final class LeftAloneException extends Exception {
  LeftAloneException(String reason) {
    super(reason);
  }
}
