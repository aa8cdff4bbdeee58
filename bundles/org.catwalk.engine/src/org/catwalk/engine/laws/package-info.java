/** Checks the rules of {@code equals}, {@code hashCode}, {@code compareTo} and {@code toString}. */
@NonNullByDefault
package org.catwalk.engine.laws;

import org.eclipse.jdt.annotation.NonNullByDefault;
