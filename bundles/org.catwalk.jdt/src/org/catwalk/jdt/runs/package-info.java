/** The runs of this Eclipse session, and who follows them. */
@NonNullByDefault
package org.catwalk.jdt.runs;

import org.eclipse.jdt.annotation.NonNullByDefault;
