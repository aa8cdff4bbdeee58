/** The worker's side of a run. */
@NonNullByDefault
package org.catwalk.engine.worker;

import org.eclipse.jdt.annotation.NonNullByDefault;
