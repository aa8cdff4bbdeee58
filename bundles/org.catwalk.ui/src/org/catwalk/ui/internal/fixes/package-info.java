/** Quick fixes for CatWalk's markers. */
@NonNullByDefault
package org.catwalk.ui.internal.fixes;

import org.eclipse.jdt.annotation.NonNullByDefault;
