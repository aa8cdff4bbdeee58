/** Reads which operations a class offers, without running any of its code. */
@NonNullByDefault
package org.catwalk.engine.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;
