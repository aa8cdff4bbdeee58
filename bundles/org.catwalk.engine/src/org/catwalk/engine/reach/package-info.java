/** Searches for what lies beyond the cycles, by changing the sequences that came nearest. */
@NonNullByDefault
package org.catwalk.engine.reach;

import org.eclipse.jdt.annotation.NonNullByDefault;
