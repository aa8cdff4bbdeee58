/** The worker's side of the channel: takes one job, and runs it. */
@NonNullByDefault
package org.catwalk.engine.worker;

import org.eclipse.jdt.annotation.NonNullByDefault;
