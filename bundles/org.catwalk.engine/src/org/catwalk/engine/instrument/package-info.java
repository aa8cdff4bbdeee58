/** Puts probes into classes as they load, and remembers what each probe stands for. */
@NonNullByDefault
package org.catwalk.engine.instrument;

import org.eclipse.jdt.annotation.NonNullByDefault;
