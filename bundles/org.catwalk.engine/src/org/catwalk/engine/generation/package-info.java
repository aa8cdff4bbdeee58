/** Chooses a small, strong set of tests from what the search has found. */
@NonNullByDefault
package org.catwalk.engine.generation;

import org.eclipse.jdt.annotation.NonNullByDefault;
