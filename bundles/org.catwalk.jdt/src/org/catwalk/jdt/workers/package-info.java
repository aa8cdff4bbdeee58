/** Lets the user interface have a worker waiting before the first run. */
@NonNullByDefault
package org.catwalk.jdt.workers;

import org.eclipse.jdt.annotation.NonNullByDefault;
