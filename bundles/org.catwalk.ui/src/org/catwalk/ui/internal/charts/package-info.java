/** The bar charts of the histogram page. */
@NonNullByDefault
package org.catwalk.ui.internal.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
