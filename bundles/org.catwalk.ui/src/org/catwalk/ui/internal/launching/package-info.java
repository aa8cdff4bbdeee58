/** Starts a run from a selection or an editor. */
@NonNullByDefault
package org.catwalk.ui.internal.launching;

import org.eclipse.jdt.annotation.NonNullByDefault;
