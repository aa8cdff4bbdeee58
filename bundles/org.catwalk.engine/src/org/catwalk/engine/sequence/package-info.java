/** Sequences of calls as plain data, and their one rendering as Java. */
@NonNullByDefault
package org.catwalk.engine.sequence;

import org.eclipse.jdt.annotation.NonNullByDefault;
