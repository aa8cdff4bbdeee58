/** Wilfrid the cat: the run button and the progress display. */
@NonNullByDefault
package org.catwalk.ui.internal.wilfrid;

import org.eclipse.jdt.annotation.NonNullByDefault;
