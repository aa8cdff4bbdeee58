/** Decides which outcomes are worth a developer's time. */
@NonNullByDefault
package org.catwalk.engine.checks;

import org.eclipse.jdt.annotation.NonNullByDefault;
