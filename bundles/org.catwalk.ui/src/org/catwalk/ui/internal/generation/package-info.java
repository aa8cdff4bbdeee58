/** The wizard that writes a generated suite, and the way to run it. */
@NonNullByDefault
package org.catwalk.ui.internal.generation;

import org.eclipse.jdt.annotation.NonNullByDefault;
