/** Puts generated tests into a file in which the user may have worked. */
@NonNullByDefault
package org.catwalk.source.merge;

import org.eclipse.jdt.annotation.NonNullByDefault;
