/** Starts and watches the worker JVM. Nothing here loads the user's code. */
@NonNullByDefault
package org.catwalk.engine.supervisor;

import org.eclipse.jdt.annotation.NonNullByDefault;
