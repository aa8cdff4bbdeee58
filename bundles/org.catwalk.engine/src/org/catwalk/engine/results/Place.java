package org.catwalk.engine.results;

/**
 * A line of the user's source.
 *
 * @param className the binary name of the class whose code is there
 * @param file relative to a source root: {@code subjects/TokenStack.java}
 * @param line from 1, or 0 when the class file has no line numbers
 */
public record Place(String className, String file, int line) {}
