/** The worker's entry point, and what keeps the user's code harmless and repeatable inside it. */
@NonNullByDefault
package org.catwalk.engine.guard;

import org.eclipse.jdt.annotation.NonNullByDefault;
