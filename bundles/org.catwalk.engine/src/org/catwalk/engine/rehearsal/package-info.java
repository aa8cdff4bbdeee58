/** Runs generated tests under the guard, in several orders and circumstances. */
@NonNullByDefault
package org.catwalk.engine.rehearsal;

import org.eclipse.jdt.annotation.NonNullByDefault;
