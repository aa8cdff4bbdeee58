/**
 * Executed sequences, packed to a byte or two each.
 *
 * <p>A cycle is a series of self-contained blocks. A block is a table of the calls and outcomes
 * that it mentions, then entries: a prefix, given as its difference from the one before, followed
 * by a row for each call made after it.
 */
@NonNullByDefault
package org.catwalk.engine.store;

import org.eclipse.jdt.annotation.NonNullByDefault;
