/** Sees results as a caller does: by value, through observers, and whatever the clock says. */
@NonNullByDefault
package org.catwalk.engine.observe;

import org.eclipse.jdt.annotation.NonNullByDefault;
