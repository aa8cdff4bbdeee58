/** A table that shows, filters and sorts any number of rows. */
@NonNullByDefault
package org.catwalk.ui.internal.tables;

import org.eclipse.jdt.annotation.NonNullByDefault;
