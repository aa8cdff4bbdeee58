/** Puts checked suites into the user's test source folder. */
@NonNullByDefault
package org.catwalk.cli.generation;

import org.eclipse.jdt.annotation.NonNullByDefault;
