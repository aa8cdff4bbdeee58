/** Keeps findings as markers. */
@NonNullByDefault
package org.catwalk.jdt.internal.markers;

import org.eclipse.jdt.annotation.NonNullByDefault;
