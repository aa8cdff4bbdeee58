/** The CatWalk view. */
@NonNullByDefault
package org.catwalk.ui.internal.view;

import org.eclipse.jdt.annotation.NonNullByDefault;
