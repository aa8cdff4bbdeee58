/** The result pages. */
@NonNullByDefault
package org.catwalk.ui.internal.pages;

import org.eclipse.jdt.annotation.NonNullByDefault;
