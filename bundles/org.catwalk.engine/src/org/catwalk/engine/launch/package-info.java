/** Starts and ends worker JVMs, from the supervisor's side. */
@NonNullByDefault
package org.catwalk.engine.launch;

import org.eclipse.jdt.annotation.NonNullByDefault;
